<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import TableScreen from '../table/TableScreen.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
</script>

<template>
  <TableScreen :caption="captionOf(play)" :next="null">
    <template #board><GameState /></template>
    <template #seats><SeatFacts /></template>
  </TableScreen>
</template>
