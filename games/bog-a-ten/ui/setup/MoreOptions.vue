<script setup lang="ts">
import { reactive } from 'vue';
import { toRefs } from '@vueuse/core';
import { maxJokers, type Options } from '../../rules/options';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';

const options = defineModel<Options>({ required: true });
const fields = reactive(toRefs(options));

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
  <h2>More rules</h2>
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
