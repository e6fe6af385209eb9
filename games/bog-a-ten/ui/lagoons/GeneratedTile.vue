<script setup lang="ts">
import { watchDebounced } from '@vueuse/core';
import { computed, ref } from 'vue';
import { same } from '../../../../engine/json';
import type { Chart } from '../../rules/chart/chart';
import { generateLagoon, type LagoonSize, lagoonSizes } from '../../rules/lagoons/generator';
import PrintButton from '../../../../renderer/kit/print/PrintButton.vue';
import LagoonTile from './LagoonTile.vue';
import type { Preference } from './preference';

const { chosen } = defineProps<{ chosen: Preference }>();
const emit = defineEmits<{ use: [preference: Preference]; keep: [chart: Chart]; copy: [chart: Chart] }>();

const anySeed = () => String(1000 + Math.floor(Math.random() * 9000));

const seed = ref(chosen.from === 'seed' ? chosen.seed : anySeed());
const size = ref<LagoonSize>(chosen.from === 'seed' ? chosen.size : 'table');
const typed = ref(seed.value);
const settle = () => (seed.value = typed.value.trim());
// Generating a lagoon at every key would make typing the seed feel slow.
watchDebounced(typed, settle, { debounce: 350 });

const chart = computed(() => generateLagoon(seed.value, size.value));
const preference = computed((): Preference => ({ from: 'seed', seed: seed.value, size: size.value }));
</script>

<template>
  <LagoonTile
    :name="chart.name"
    note="Generated"
    :chart="chart"
    :chosen="same(chosen, preference)"
    aria-label="A generated lagoon"
    @use="emit('use', preference)"
  >
    <div class="controls">
      <label class="row soft"
        >Seed <input v-model="typed" class="fill" maxlength="40" @change="settle"
      /></label>
      <button data-repeats @click="seed = typed = anySeed()">Another</button>
      <select v-model="size" class="all-columns" aria-label="Size">
        <option v-for="({ name }, id) in lagoonSizes" :key="id" :value="id">{{ name }}</option>
      </select>
    </div>
    <template #actions>
      <button title="Add it to the club's own" @click="emit('keep', chart)">Keep</button>
      <button @click="emit('copy', chart)">Edit a copy</button>
      <PrintButton kind="bog-a-ten" aid="lagoon" :subject="`seed:${size}:${seed}`" />
    </template>
  </LagoonTile>
</template>

<style scoped>
.controls {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.25rem;
  margin-top: 0.15rem;
}
.controls :is(input, button, select) {
  padding: 0.2em 0.6em;
  color: var(--text);
}
</style>
