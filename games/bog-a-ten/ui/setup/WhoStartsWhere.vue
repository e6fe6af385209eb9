<script setup lang="ts">
import { computed } from 'vue';
import { shortened } from '../../../../engine/words';
import type { Entrant } from '../../rules/entrants';
import { named } from './choices';

/** Outside a season there is no `marksOf`, and the crews take the marks in seat order. */
const { crews, marksOf } = defineProps<{ crews: Entrant[]; marksOf?: (names: string[]) => number[] }>();

const starters = computed(() => {
  const names = crews.map((crew) => named(crew).name);
  const marks = marksOf?.(names);
  return names.map((name, seat) => ({ name, mark: marks?.[seat] ?? seat })).sort((a, b) => a.mark - b.mark);
});
</script>

<template>
  <p class="row wrap starters" role="group" aria-label="Who starts where">
    <span class="soft">{{ marksOf ? 'Start marks, which go round each game:' : 'Start marks:' }}</span>
    <span v-for="{ name, mark } in starters" :key="mark" class="nowrap"
      ><b>{{ mark + 1 }}</b> <bdi>{{ shortened(name, 16) }}</bdi></span
    >
  </p>
</template>

<style scoped>
.starters {
  gap: 0 0.7em;
}
b {
  color: var(--brass);
}
</style>
