<script setup lang="ts">
import { computed } from 'vue';
import { isInGame } from '../../rules/crew';
import { isCharted } from '../../rules/play';
import { maxCrews } from '../../rules/entrants';
import { seatAfter } from '../../rules/words/prompt';
import { useHost } from '../../../../renderer/kit/connection/host';
import TableScreen from '../../../../renderer/kit/table/TableScreen.vue';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../board/BoardScenes.vue';
import CrewPanel from '../panels/CrewPanel.vue';
import { crewColours } from '../model/look';
import { roomCaptionOf } from '../show/captions';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import TurnTracker from '../panels/TurnTracker.vue';
import { useLagoonView } from './lagoon-view';

const host = useHost();
const { play, preview } = useLagoonView();

const next = computed(() => {
  const { staticData, view, asking } = play.value;
  const crew = view.crews[seatAfter(staticData, view, asking?.question.seat ?? null) ?? -1];
  return crew ? { name: crew.name, colour: crewColours[crew.colour] } : null;
});

/** Crews that have left give up their panels to latecomers. */
const seats = computed(() => {
  const all = [...play.value.view.crews.entries()];
  return all.length > maxCrews ? all.filter(([, crew]) => isInGame(crew)) : all;
});
</script>

<template>
  <TableScreen :caption="roomCaptionOf(play, play.lines)" :next="next">
    <template #board>
      <div class="board full-size" :class="{ 'under-odds': host.showsHelp && !play.replay }">
        <LagoonBoard v-if="isCharted(play.staticData)" :plan="preview" />
        <TabletopBoard
          v-else
          :static-data="play.staticData"
          :view="play.view"
          :active="play.asking?.question.seat"
        />
      </div>
      <BoardScenes audience="room" />
    </template>
    <template #seats>
      <div class="seats column" :style="{ '--crews': seats.length }">
        <TurnTracker :view="play.view" />
        <CrewPanel
          v-for="[seat, crew] in seats"
          :key="seat"
          class="panel"
          :crew="crew"
          :static-data="play.staticData"
          :active="seat === play.asking?.question.seat"
        />
      </div>
    </template>
  </TableScreen>
</template>

<style scoped>
/* The odds have a strip of their own, so that they hide no crew: one line, or two on a narrow screen. */
.under-odds {
  top: calc(1.25 * var(--least));
}
@media (aspect-ratio < 1.7) {
  .under-odds {
    top: calc(2.4 * var(--least));
  }
}
.seats {
  --crew-gap: 0;
  --crew-padding: 0.1em;
  gap: calc(0.25 * var(--least));
  height: 100%;
  font-size: clamp(var(--least), 100cqw / 14, 1rem);
}
/* A panel needs 13.8em by 2.9em. */
.panel {
  flex: 0 1 4em;
  min-height: 0;
  font-size: clamp(var(--least), min(100cqw / 13.8, (100cqh - 2rem) / var(--crews) / 2.9), 1.15rem);
}
</style>
