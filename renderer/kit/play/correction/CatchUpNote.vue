<script setup lang="ts">
import { computed } from 'vue';
import { useOpenGame } from '../../game/open-game';
import AnswerCards from './AnswerCards.vue';
import { answerCardsOf } from './answer-cards';

const play = useOpenGame();
const dropped = computed(() => answerCardsOf(play.value, play.value.catchUp?.setAside ?? []));
</script>

<template>
  <div v-if="play.catchUp" class="row wrap note" role="status" aria-label="After the correction">
    <p v-if="play.catchUp.isOn">
      <b class="tone-big">Catching up after a correction.</b> Give only what is asked. The rest is entered for
      you.
    </p>
    <p v-else><b class="tone-big">Caught up.</b> Make the table match the screen, and play on.</p>
    <AnswerCards class="push" label="Set aside" :answers="dropped" />
  </div>
</template>

<style scoped>
.note {
  row-gap: 0.2rem;
  border-left: 0.5rem solid var(--brass);
  padding: 0.3rem 1rem;
  background: var(--deep);
}
.note :deep(section) {
  font-size: var(--text-s);
}
</style>
