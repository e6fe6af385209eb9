<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { isInGame } from '../../rules/crew';
import { maxCrews } from '../../rules/entrants';
import { crewAt } from '../../rules/play';
import { raceOf } from '../../rules/race';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { computedSteady } from '../../../../renderer/kit/game/steady';
import RaceRow from './RaceRow.vue';

/** The leader board: the crews in the order of the race, and at the end in that of the result. */
const play = useOpenGame<BogATen>();

/**
 * Level crews stay in the order that they were in, so that a row moves only when a crew is passed. New rows have the
 * page laid out twice more, to find how far each must slide, so equal ones are kept.
 */
const rows = computedSteady<{ seat: number; turns: number; place: number }[]>((before = []) => {
  const { staticData, view, outcome } = play.value;
  const race = raceOf(staticData, view).map(({ turns, place }, seat) => ({
    ...{ seat, turns },
    place: outcome?.places[seat] ?? place,
  }));
  // Crews that have left give up their rows to latecomers.
  const shown = race.filter(
    ({ seat }) => (race.length <= maxCrews && !view.open) || isInGame(crewAt(view, seat)),
  );
  const rowOf = (seat: number) => before.findIndex((row) => row.seat === seat) + 1 || before.length + 1;
  return shown.sort((a, b) => a.place - b.place || rowOf(a.seat) - rowOf(b.seat));
});
const isLevel = computed(() => rows.value.every(({ place }) => place === 1));
</script>

<template>
  <TransitionGroup tag="ol" class="race bare-list" aria-label="The race" :style="{ '--crews': rows.length }">
    <RaceRow
      v-for="row in rows"
      :key="row.seat"
      v-bind="row"
      class="lively"
      :leads="row.place === 1 && !isLevel"
    />
  </TransitionGroup>
</template>

<style scoped>
.race {
  --row: calc((100cqh - 1.6 * var(--least)) / var(--crews));
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: clamp(0.08 * var(--least), var(--row) - 3.15 * var(--least), 0.2 * var(--least));
  min-height: 0;
  /* A row needs 14em by 3em, and likes more. */
  font-size: clamp(var(--least), min(100cqw / 14.5, var(--row) / 3.7), 1.15rem);
}
@media (prefers-reduced-motion: no-preference) {
  .v-move {
    transition: transform 0.5s ease-in-out;
  }
}
</style>
