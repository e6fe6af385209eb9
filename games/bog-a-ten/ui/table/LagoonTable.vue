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
import TwistLine from '../night/TwistLine.vue';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import TurnTracker from '../panels/TurnTracker.vue';
import { useLagoonView } from './lagoon-view';
import RaceBoard from './RaceBoard.vue';

const host = useHost();
const { play, preview } = useLagoonView();

const twist = computed(() => play.value.staticData.night?.twist);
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
      <div
        class="board full-size"
        :class="{ 'under-odds': host.showsHelp && !play.replay, 'over-twist': twist }"
      >
        <LagoonBoard v-if="isCharted(play.staticData)" :plan="preview" />
        <TabletopBoard
          v-else
          :static-data="play.staticData"
          :view="play.view"
          :active="play.asking?.question.seat"
        />
      </div>
      <TwistLine v-if="twist" class="twist" :twist="twist" :view="play.view" />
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
.over-twist,
.twist {
  --twist: calc(1.35 * var(--least));
}
.over-twist {
  bottom: var(--twist);
}
.twist {
  position: absolute;
  inset: auto 0 0;
  align-content: center;
  height: var(--twist);
  overflow: hidden;
  background: var(--deep);
  font-size: var(--least);
  line-height: 1.15;
  text-align: center;
}
/* A scene would cut it in half. */
.twist:has(~ :is([aria-label='Fight'], [aria-label='Result'], .just-met)) {
  visibility: hidden;
}
@media (aspect-ratio < 1.7) {
  .over-twist,
  .twist {
    --twist: calc(2.4 * var(--least));
  }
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
