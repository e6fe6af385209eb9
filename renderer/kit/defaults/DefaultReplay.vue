<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import ReplayLayout from '../replay/ReplayLayout.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
</script>

<template>
  <ReplayLayout :caption="captionOf(play)">
    <template #board><GameState /></template>
    <template #seats><SeatFacts /></template>
  </ReplayLayout>
</template>
