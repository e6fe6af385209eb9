<script setup lang="ts">
import { computed } from 'vue';
import { type Options, presets } from '../../../rules/bog-a-ten/setup';
import NumberStepper from '../../ui/NumberStepper.vue';
import OneOf from '../../ui/OneOf.vue';

const options = defineModel<Options>({ required: true });
const set = (change: Partial<Options>) => (options.value = { ...options.value, ...change });

const all = Object.values(presets);

/** A preset sets only what the presets differ in, so that choosing one undoes no other choice. */
const preset = computed({
  get: () => all.find((each) => each.options.stonesPerTurn === options.value.stonesPerTurn)?.name ?? '',
  set: (name) => set({ stonesPerTurn: all.find((each) => each.name === name)?.options.stonesPerTurn }),
});

const switches = [
  ['swimming', 'Swimming', 'survivors of a sinking swim for it'],
  ['sharksAttackLaunches', 'Sharks attack launches', 'not only swimmers'],
  ['aimAfterCards', 'Aim after the cards', 'a kinder game'],
  ['elimination', 'Elimination', 'a crew that is wiped out stays out'],
] as const;

const numbers = [
  ['islandsPerCrew', 'Islands for each crew', 'to search'],
  ['stonesPerTurn', 'Stones a turn', 'more is quicker'],
] as const;
</script>

<template>
  <div class="row">
    <h2>Rules</h2>
    <OneOf
      v-model="preset"
      class="push"
      label="Preset"
      :options="all.map(({ name }) => [name, name] as const)"
    />
  </div>
  <label v-for="[option, name, about] in switches" :key="option" class="row">
    <input type="checkbox" :checked="options[option]" @change="set({ [option]: !options[option] })" />
    <span
      >{{ name }} <small class="soft">{{ about }}</small></span
    >
  </label>
  <div v-for="[option, name, about] in numbers" :key="option" class="row">
    <span
      >{{ name }} <small class="soft">{{ about }}</small></span
    >
    <NumberStepper
      class="push"
      :model-value="options[option]"
      :label="name"
      :least="1"
      :most="5"
      @update:model-value="set({ [option]: $event })"
    />
  </div>
</template>
