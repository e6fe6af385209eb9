<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules/bog-a-ten';
import { isInGame } from '../../rules/bog-a-ten/crew';
import { crewAt, isCharted } from '../../rules/bog-a-ten/play';
import { maxCrews } from '../../rules/bog-a-ten/setup';
import { seatAfter } from '../../rules/bog-a-ten/words/prompt';
import { useOpenGame } from '../app/open-game';
import { useAfterwards } from '../table/afterwards';
import TableScreen from '../table/TableScreen.vue';
import LagoonBoard from './board/LagoonBoard.vue';
import type { Plan } from './board/plan-layer';
import BoardScenes from './BoardScenes.vue';
import { openPlan } from './console/destinations';
import CrewPanel from './CrewPanel.vue';
import { crewColours } from './look';
import TabletopBoard from './tabletop/TabletopBoard.vue';
import { captionOf } from './telling';
import TurnTracker from './TurnTracker.vue';

const play = useOpenGame<BogATen>();

const plan = useAfterwards<BogATen, Plan>(({ scenery, view, asking }) =>
  asking?.question.for === 'move' && isCharted(scenery)
    ? openPlan(scenery, crewAt(view, asking.question.seat))
    : null,
);

const next = computed(() => {
  const { scenery, view, asking } = play.value;
  const crew = view.crews[seatAfter(scenery, view, asking?.question.seat ?? null) ?? -1];
  return crew ? { name: crew.name, colour: crewColours[crew.colour] } : null;
});

/** Crews that have left give up their room to latecomers. */
const seats = computed(() => {
  const all = [...play.value.view.crews.entries()];
  return all.length > maxCrews ? all.filter(([, crew]) => isInGame(crew)) : all;
});
</script>

<template>
  <TableScreen :caption="captionOf(play, play.lines)" :next="next">
    <template #board>
      <LagoonBoard v-if="isCharted(play.scenery)" :plan="plan" />
      <TabletopBoard v-else :scenery="play.scenery" :view="play.view" :active="play.asking?.question.seat" />
      <BoardScenes audience="room" />
    </template>
    <template #seats>
      <div class="seats" :class="{ few: seats.length <= 6 }">
        <TurnTracker :view="play.view" />
        <CrewPanel
          v-for="[seat, crew] in seats"
          :key="seat"
          class="panel"
          :crew="crew"
          :scenery="play.scenery"
          :active="seat === play.asking?.question.seat"
        />
      </div>
    </template>
  </TableScreen>
</template>

<style scoped>
.seats {
  --crew-gap: 0;
  --crew-padding: 0.1em;
  display: flex;
  flex-direction: column;
  gap: 0.3rem;
  height: 100%;
}
.panel {
  flex: 0 1 4.2rem;
  min-height: 0;
}
.few .panel {
  flex-basis: 4.6rem;
  font-size: 1.15rem;
}
</style>
