<script setup lang="ts">
import LineChart from '../widgets/LineChart.vue';
import type { SeasonSummary } from './season-summary';
import StandingsTable from './StandingsTable.vue';

/** The start of a season's saved report. The game adds its own sections after it. */
defineProps<{ name: string; game: string; summary: SeasonSummary }>();
</script>

<template>
  <h1>{{ name }}</h1>
  <p>{{ summary.headline }}.</p>
  <p class="soft">{{ game }}. {{ summary.about }}</p>
  <section>
    <h2>{{ summary.standings.title }}</h2>
    <StandingsTable :standings="summary.standings" />
    <figure v-if="summary.chart.steps > 0"><LineChart v-bind="summary.chart" /></figure>
  </section>
</template>
