<script setup lang="ts">
import { computed } from 'vue';
import { seats } from '../../rules/bout';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import TableModeScreen from '../../../../renderer/kit/table/table-mode/TableModeScreen.vue';
import type { Point } from '../../../../renderer/kit/board/paint';
import { centre, floor, middleOf } from '../board/oval';
import RinkBoard from '../board/RinkBoard.vue';
import ChoresNote from '../panels/ChoresNote.vue';
import { jamName } from '../model/jam-name';
import RinkOverlays from '../panels/RinkOverlays.vue';
import TeamScore from '../panels/TeamScore.vue';
import { boutOf, captionOf } from '../model/telling';
import { useRinkView } from './rink-view';

const { play, preview } = useRinkView();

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
  <TableModeScreen :caption="captionOf(play, play.lines)" :focus="focus" :clearing="infield">
    <template #board><RinkBoard :plan="preview" for-models /></template>
    <template #facts>
      <section class="wrap" aria-label="Scoreboard">
        <TeamScore v-for="seat in seats" :key="seat" class="team" :bout="boutOf(play)" :seat="seat" />
        <div class="row time">{{ jamName(boutOf(play)) }}<ClockFace /></div>
      </section>
      <ChoresNote :most="2" />
    </template>
    <template #scenes><RinkOverlays /></template>
  </TableModeScreen>
</template>

<style scoped>
section {
  gap: 0.1rem 0.3rem;
  border-radius: 0.4rem;
  padding: 0.2rem;
  background: color-mix(in srgb, var(--night) 88%, transparent);
}
.team {
  flex: 1 1 auto;
  font-size: 1.1em;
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
