<script setup lang="ts">
import PlayingCard from '../../../renderer/kit/cards/PlayingCard.vue';
import { useOpenGame } from '../../../renderer/kit/game/open-game';
import type { OneMore } from '../rules/types';

const play = useOpenGame<OneMore>();
</script>

<template>
  <div class="row wrap cards" role="group" aria-label="The row">
    <PlayingCard v-for="card in play.view.row" :key="card.rank" :card="card" />
    <PlayingCard v-if="play.view.isCardDue && !play.outcome" />
  </div>
</template>

<style scoped>
.cards {
  justify-content: center;
  gap: 0.2em;
  font-size: 2.5em;
}
</style>
