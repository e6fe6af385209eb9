<script setup lang="ts">
import { cardOf, type Held } from '../../rules/cards/cards';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';

/** A dealt hand while no card of it is wanted. */
defineProps<{ hand: Held[]; hidden: boolean }>();
</script>

<template>
  <div class="held" role="group" aria-label="Your hand" :style="{ '--cards': hand.length }">
    <PlayingCard v-for="held in hand" :key="held" :card="hidden ? null : cardOf(held)" />
  </div>
</template>

<style scoped>
.held {
  display: flex;
  justify-content: center;
  gap: 2px;
  container-type: inline-size;
}
.held > * {
  font-size: min(1.1rem, 50cqw / var(--cards) - 1px);
}
</style>
