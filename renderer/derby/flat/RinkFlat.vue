<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../../rules/derby';
import { routesFor } from '../../../rules/derby/advice/route';
import { of, seats } from '../../../rules/derby/bout';
import { scoresOf } from '../../../rules/derby/jam';
import ClockFace from '../../app/ClockFace.vue';
import { useOpenGame } from '../../app/open-game';
import { useAfterwards } from '../../table/afterwards';
import FlatScreen from '../../table/flat/FlatScreen.vue';
import { useRoomNames } from '../../table/room-names';
import type { Point } from '../../ui/paint';
import { outlookOf } from '../board/outlook';
import { centre, floor, middleOf } from '../board/oval';
import type { Plan } from '../board/plan-layer';
import RinkBoard from '../board/RinkBoard.vue';
import ChoresNote from '../ChoresNote.vue';
import RinkOverlays from '../RinkOverlays.vue';
import { forTheRoom } from '../room-names';
import { boutOf, captionOf } from '../telling';

const scenery = forTheRoom(useOpenGame<Derby>().value.scenery);
const play = useRoomNames<Derby>((open) => ({ ...open, scenery }));

const plan = useAfterwards<Derby, Plan>((now) => {
  const [question, stride] = [now.asking?.question, now.view.activation?.stride];
  if (question?.for !== 'route' || !stride) return null;
  const ends = routesFor(now.view, stride).map(({ end }) => end);
  return outlookOf(boutOf(now), stride, question.proposal?.lanes ?? [], ends).plan;
});

const shareOf = ([x, y]: Point): Point => [x / floor.width, y / floor.height];
/** The largest oblong of the infield that is worth having, in feet. */
const infield: [Point, Point] = [
  shareOf([centre[0] - 22, centre[1] - 11.6]),
  shareOf([centre[0] + 22, centre[1] + 11.6]),
];

const focus = computed(() => {
  const skater = play.value.view.jam?.skaters[play.value.asking?.question.skater ?? -1];
  return skater ? shareOf(middleOf(skater)) : null;
});
</script>

<template>
  <FlatScreen :caption="captionOf(play, play.lines)" :focus="focus" :clearing="infield">
    <template #board><RinkBoard :plan="plan" /></template>
    <template #facts>
      <section aria-label="Scoreboard">
        <p
          v-for="seat in seats"
          :key="seat"
          class="row team"
          :style="{ background: of(play.scenery.teams, seat).colour }"
        >
          <span class="one-line">{{ of(play.scenery.teams, seat).short }}</span>
          <b class="push">{{ of(scoresOf(play.view), seat) }}</b>
        </p>
        <div class="row time">Jam {{ play.view.number }}<ClockFace /></div>
      </section>
      <ChoresNote v-if="!play.replay" :most="2" />
    </template>
    <template #scenes><RinkOverlays /></template>
  </FlatScreen>
</template>

<style scoped>
section {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.3rem;
  border-radius: 0.4rem;
  padding: 0.2rem;
  background: color-mix(in srgb, var(--night) 88%, transparent);
}
.team {
  flex: 1 1 auto;
  min-width: 0;
  border-radius: 0.3rem;
  padding: 0 0.5em;
  color: var(--ink);
  font: 1.1rem/1.25 var(--display);
}
.time {
  flex: 1 1 auto;
  justify-content: center;
  padding-inline: 0.3em;
}
[data-contrast='high'] section {
  background: var(--veil);
}
</style>
