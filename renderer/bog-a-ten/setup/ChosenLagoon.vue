<script setup lang="ts">
import ChartPicture from '../board/ChartPicture.vue';
import type { LagoonChoice } from './choices';

const lagoon = defineModel<LagoonChoice>({ required: true });
</script>

<template>
  <div class="row chosen">
    <div class="map"><ChartPicture :chart="lagoon.chart" /></div>
    <div class="stack">
      <h3>{{ lagoon.chart.name }}</h3>
      <p>
        Search the islands for tokens. They pay for the traps in the temple. Take an idol, and be first out
        through the exit.
      </p>
    </div>
  </div>
</template>

<style scoped>
.chosen {
  gap: 1rem;
}

.map {
  flex: 0 0 15rem;
  overflow: hidden;
  aspect-ratio: 5 / 3;
  border-radius: var(--radius);
}

.stack {
  justify-items: start;
  gap: 0.4rem;
}
</style>
