<script setup lang="ts">
import { useOpenGame } from '../game/open-game';
import { useNavigation } from '../navigation/navigation';
import RecapDialog from '../play/RecapDialog.vue';
import PlayScreen from '../play/PlayScreen.vue';
import { captionOf } from './caption';
import GameState from './GameState.vue';
import SeatFacts from './SeatFacts.vue';

const play = useOpenGame();
const navigation = useNavigation();
</script>

<template>
  <PlayScreen :caption="() => captionOf(play)" :seats-width="18">
    <template #board><GameState /></template>
    <template #seats><SeatFacts /></template>
  </PlayScreen>
  <RecapDialog v-if="navigation.resuming && !play.outcome" @close="navigation.resuming = false">
    <SeatFacts />
  </RecapDialog>
</template>
