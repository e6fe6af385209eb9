<script setup lang="ts">
import type { BogATen } from '../../rules/bog-a-ten';
import { isCharted } from '../../rules/bog-a-ten/play';
import { useOpenGame } from '../app/open-game';
import ReplayDesk from '../console/history/ReplayDesk.vue';
import LagoonBoard from './board/LagoonBoard.vue';
import BoardScenes from './BoardScenes.vue';
import CrewPanel from './CrewPanel.vue';
import TabletopBoard from './tabletop/TabletopBoard.vue';
import { captionOf } from './telling';
import TurnTracker from './TurnTracker.vue';

const play = useOpenGame<BogATen>();
</script>

<template>
  <ReplayDesk :caption="captionOf(play, play.lines)">
    <template #progress><TurnTracker :view="play.view" /></template>
    <template #board>
      <LagoonBoard v-if="isCharted(play.scenery)" movable />
      <TabletopBoard v-else :scenery="play.scenery" :view="play.view" />
      <BoardScenes audience="typist" />
    </template>
    <template #seats>
      <div class="crews">
        <CrewPanel
          v-for="(crew, seat) in play.view.crews"
          :key="seat"
          :crew="crew"
          :scenery="play.scenery"
          :active="false"
        />
      </div>
    </template>
  </ReplayDesk>
</template>

<style scoped>
.crews {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
}
</style>
