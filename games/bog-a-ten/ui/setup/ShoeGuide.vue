<script setup lang="ts">
import { count } from '../../../../engine/words';
import { cardsKept, otherCards, sizeOf } from '../../rules/shoe';

defineProps<{ jokers: number }>();
</script>

<template>
  <ol>
    <li>Take two decks with no jokers, and pull out both aces of spades.</li>
    <li>Shuffle the rest. Count off {{ otherCards.length - cardsKept }} cards and put them away unseen.</li>
    <li>
      Shuffle the two aces back in{{ jokers ? `, with ${count(jokers, 'joker')}` : '' }}. These
      {{ sizeOf({ jokers }) }} cards are the shoe, and everyone turns from it.
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.2em;
  padding-left: 1.3em;
}
li::marker {
  color: var(--brass);
  font-weight: 700;
}
</style>
