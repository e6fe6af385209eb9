<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import PhoneScreen from '../phone/PhoneScreen.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
</script>

<template>
  <PhoneScreen :caption="captionOf(play)">
    <template #board><GameState /></template>
    <template #own><SeatFacts /></template>
  </PhoneScreen>
</template>
