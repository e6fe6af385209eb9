<script setup lang="ts">
import { computed, reactive } from 'vue';
import { toRefs } from '@vueuse/core';
import { same } from '../../../../engine/json';
import { maxJokers, type Options, presets } from '../../rules/options';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';

const options = defineModel<Options>({ required: true });
const set = (change: Partial<Options>) => (options.value = { ...options.value, ...change });

const fields = reactive(toRefs(options));

const all = Object.values(presets);

/** A preset sets only what the presets differ in, so that choosing one undoes no other choice. */
const partOf = ({ stonesPerTurn, bestiary, neanderthals, rivalry, jokers }: Options) => ({
  stonesPerTurn,
  bestiary,
  neanderthals,
  rivalry,
  jokers,
});

const preset = computed({
  get: () => all.find((each) => same(partOf(each.options), partOf(options.value)))?.name ?? '',
  set: (name) => set(partOf(all.find((each) => each.name === name)?.options ?? options.value)),
});

const switches = [
  ['bestiary', 'The larger bestiary', 'twelve more creatures'],
  ['neanderthals', 'Neanderthals', 'a ten on land'],
  ['rivalry', 'Crew against crew', 'shoot, rob and trade'],
  ['swimming', 'Swimming', 'survivors of a sinking swim for it'],
  ['sharksAttackLaunches', 'Sharks attack launches', 'not only swimmers'],
  ['aimAfterCards', 'Aim after the cards', 'a kinder game'],
  ['elimination', 'Elimination', 'a crew that is wiped out stays out'],
] as const;

const numbers = [
  ['jokers', 'Jokers', 'keep one, and play it later', 0, maxJokers],
  ['islandsPerCrew', 'Islands for each crew', 'to search', 1, 5],
  ['stonesPerTurn', 'Stones a turn', 'more is quicker', 1, 5],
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
    <input v-model="fields[option]" type="checkbox" />
    <span
      >{{ name }} <small class="soft">{{ about }}</small></span
    >
  </label>
  <div v-for="[option, name, about, least, most] in numbers" :key="option" class="row">
    <span
      >{{ name }} <small class="soft">{{ about }}</small></span
    >
    <NumberStepper v-model="fields[option]" class="push" :label="name" :least :most />
  </div>
</template>
