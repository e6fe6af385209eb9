<script setup lang="ts">
import { computed } from 'vue';
import { isCharted } from '../../rules/play';
import { seatAfter } from '../../rules/words/prompt';
import { useHost } from '../../../../renderer/kit/connection/host';
import TableScreen from '../../../../renderer/kit/table/TableScreen.vue';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../board/BoardScenes.vue';
import { crewColours } from '../model/look';
import { roomCaptionOf } from '../show/captions';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import TurnTracker from '../panels/TurnTracker.vue';
import { useLagoonView } from './lagoon-view';
import RaceBoard from './RaceBoard.vue';

const host = useHost();
const { play, preview } = useLagoonView();

const next = computed(() => {
  const { staticData, view, asking, askings } = play.value;
  if (askings.length > 1) return null;
  const crew = view.crews[seatAfter(staticData, view, asking?.question.seat ?? null) ?? -1];
  return crew ? { name: crew.name, colour: crewColours[crew.colour] } : null;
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
      <div class="seats column">
        <div class="row heads">
          <TurnTracker :view="play.view" brief />
          <span class="push soft" aria-hidden="true">Turns to go</span>
        </div>
        <RaceBoard />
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
  gap: calc(0.15 * var(--least));
  height: 100%;
  font-size: var(--least);
}
.heads {
  align-items: baseline;
  white-space: nowrap;
}
</style>
