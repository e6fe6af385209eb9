<script setup lang="ts">
import type { Derby } from '../../rules';
import { seats } from '../../rules/bout';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import ReplayLayout from '../../../../renderer/kit/replay/ReplayLayout.vue';
import RinkBoard from '../board/RinkBoard.vue';
import JamTracker from '../panels/JamTracker.vue';
import RinkOverlays from '../panels/RinkOverlays.vue';
import TeamPanel from '../panels/TeamPanel.vue';
import { boutOf, captionOf } from '../model/telling';

const play = useOpenGame<Derby>();
</script>

<template>
  <ReplayLayout :caption="captionOf(play, play.lines)">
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
  </ReplayLayout>
</template>

<style scoped>
.team {
  pointer-events: none;
}
</style>
