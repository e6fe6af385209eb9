<script setup lang="ts">
import type { Card } from '../../../engine/cards';
import PlayingCard from '../cards/PlayingCard.vue';
import type { HoldReason } from '../input/waiting-cards';
import KeyButton from '../input/KeyButton.vue';

/** A waiting card that is not used until someone says so. */
defineProps<{ card: Card; hold: HoldReason }>();

const reasons: Record<HoldReason, string> = {
  'left-over': 'It was not turned for this turn. If it is not the one, type the card that is.',
  doubted: 'It may be for another question. If it is not the one, type the card that is.',
  'taken-back': 'It was taken back. A card that you type takes its place.',
  choice: 'It waits, because there is a choice first.',
};
</script>

<template>
  <div class="row due" role="group" aria-label="Waiting card">
    <KeyButton class="primary" of=" "> Use <PlayingCard class="turned" :card="card" /> </KeyButton>
    <KeyButton of="Delete">Throw away</KeyButton>
    <span class="tone-big">{{ reasons[hold] }}</span>
  </div>
</template>

<style scoped>
.due {
  margin: 0.2rem 0 0.35rem;
}
button {
  flex: none;
  align-self: stretch;
  padding-block: 0.15em;
}
.turned {
  font-size: 0.75em;
}
</style>
