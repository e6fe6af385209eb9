<script setup lang="ts">
import type { Derby } from '../../rules/derby';
import { seats } from '../../rules/derby/bout';
import { useOpenGame } from '../app/open-game';
import ReplayDesk from '../console/history/ReplayDesk.vue';
import RinkBoard from './board/RinkBoard.vue';
import JamTracker from './JamTracker.vue';
import RinkOverlays from './RinkOverlays.vue';
import TeamPanel from './TeamPanel.vue';
import { boutOf, captionOf } from './telling';

const play = useOpenGame<Derby>();
</script>

<template>
  <ReplayDesk :caption="captionOf(play, play.lines)">
    <template #progress><JamTracker :view="play.view" /></template>
    <template #board>
      <RinkBoard movable />
      <RinkOverlays />
    </template>
    <template #seats>
      <TeamPanel
        v-for="seat in seats"
        :key="seat"
        class="team"
        :bout="boutOf(play)"
        :seat="seat"
        :active="play.view.activation?.skater ?? null"
        :open="false"
      />
    </template>
  </ReplayDesk>
</template>

<style scoped>
.team {
  pointer-events: none;
}
</style>
