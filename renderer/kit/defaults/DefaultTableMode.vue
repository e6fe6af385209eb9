<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import TableModeScreen from '../table/table-mode/TableModeScreen.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
</script>

<template>
  <TableModeScreen :caption="captionOf(play)" :focus="null">
    <template #board><GameState /></template>
    <template #facts><SeatFacts /></template>
  </TableModeScreen>
</template>
