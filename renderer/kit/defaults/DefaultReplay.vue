<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import ReplayDesk from '../replay/ReplayDesk.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
</script>

<template>
  <ReplayDesk :caption="captionOf(play)">
    <template #board><GameState /></template>
    <template #seats><SeatFacts /></template>
  </ReplayDesk>
</template>
