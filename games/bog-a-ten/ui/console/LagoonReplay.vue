<script setup lang="ts">
import type { BogATen } from '../../rules';
import { crewsAtTable } from '../../rules/open/state';
import { isCharted } from '../../rules/play';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ReplayLayout from '../../../../renderer/kit/replay/ReplayLayout.vue';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../board/BoardScenes.vue';
import CrewPanel from '../panels/CrewPanel.vue';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import { captionOf } from '../model/telling';
import TurnTracker from '../panels/TurnTracker.vue';

const play = useOpenGame<BogATen>();
</script>

<template>
  <ReplayLayout :caption="captionOf(play, play.lines)">
    <template #progress><TurnTracker :view="play.view" /></template>
    <template #board>
      <LagoonBoard v-if="isCharted(play.staticData)" movable />
      <TabletopBoard v-else :static-data="play.staticData" :view="play.view" />
      <BoardScenes audience="typist" />
    </template>
    <template #seats>
      <div class="crews">
        <CrewPanel
          v-for="[seat, crew] in crewsAtTable(play.view)"
          :key="seat"
          :crew="crew"
          :static-data="play.staticData"
          :active="false"
        />
      </div>
    </template>
  </ReplayLayout>
</template>

<style scoped>
.crews {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
}
</style>
