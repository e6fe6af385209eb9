<script setup lang="ts">
import type { BogATen } from '../../rules';
import { isChart } from '../../rules/chart/chart';
import { standingPoint } from '../../rules/crew';
import { crewAt } from '../../rules/play';
import { useLingering } from '../../../../renderer/kit/game/lingering';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import CreatureCard from './CreatureCard.vue';

/** The card of the creature that has just come, on the far side of the board from its prey. */
defineProps<{ hidden: boolean }>();
const play = useOpenGame<BogATen>();

const met = useLingering<BogATen, { creature: string; onLeft: boolean }>(
  ({ fresh, view, staticData: { chart } }) => {
    const event = fresh
      .flatMap(({ events }) => events)
      .findLast(({ type }) => type === 'met' || type === 'woke');
    if (event?.type !== 'met') return event ? null : undefined;
    const onLeft = isChart(chart) && standingPoint(chart, crewAt(view, event.seat))[0] > chart.width / 2;
    return { creature: event.creature, onLeft: onLeft || !isChart(chart) };
  },
);
</script>

<template>
  <CreatureCard
    v-if="met && !hidden && play.view.phase !== 'movement'"
    :key="met.creature"
    class="just-met lively"
    :class="{ left: met.onLeft }"
    :static-data="play.staticData"
    :creature="met.creature"
  />
</template>

<style scoped>
.just-met {
  position: absolute;
  right: 0.6rem;
  bottom: 0.6rem;
  width: fit-content;
  max-width: 19rem;
  min-width: 15rem;
  pointer-events: none;
  animation: deal 0.2s ease-out;
}

.left {
  right: auto;
  left: 0.6rem;
}

@media (height < 480px) {
  :root:not(.table-screen) .just-met {
    zoom: 0.75;
  }
}

@keyframes deal {
  from {
    rotate: 4deg;
    scale: 1.1;
  }
}
</style>
