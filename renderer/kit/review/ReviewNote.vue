<script setup lang="ts">
import { computed } from 'vue';
import { useOpenGame } from '../game/open-game';
import { useReviews } from './reviews';

/** In a replay: what the last review said of the decision that comes next. */
const play = useOpenGame();
const reviews = useReviews();
const moments = computed(() => {
  const { game, replay } = play.value;
  return reviews.of(game.id)?.review.moments.filter(({ step }) => step === replay?.step);
});
</script>

<template>
  <p v-for="({ chose, advice, agrees }, i) in moments" :key="i" role="note" aria-label="From the review">
    <b class="tone-big">You chose:</b> {{ chose }}.
    <b class="tone-big">{{ agrees ? 'The expert too:' : 'The expert:' }}</b> {{ advice }}
  </p>
</template>

<style scoped>
p {
  margin-bottom: 0.4rem;
}
</style>
