<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '../../../../engine/game';
import type { Epilogue } from '../../rules/epilogue';
import type { StaticData } from '../../rules/play';
import type { State } from '../../rules/state';
import { beatsOf, hasRace } from '../model/beats';
import RaceChart from './RaceChart.vue';

/** In plain markup, for the result and for a saved report. */
const props = defineProps<{ staticData: StaticData; view: State; outcome: Outcome; epilogue: Epilogue }>();
const beats = computed(() => beatsOf(props, props.outcome, props.epilogue));
</script>

<template>
  <div class="game-story" role="group" aria-label="The story of the game">
    <RaceChart v-if="hasRace(epilogue)" :laps="epilogue.race.laps" :view="view" :outcome="outcome" />
    <p v-for="{ title, text } in beats" :key="title">
      <b>{{ title }}.</b> {{ text }}
    </p>
  </div>
</template>
