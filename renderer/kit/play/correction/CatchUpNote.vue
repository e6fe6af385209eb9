<script setup lang="ts">
import { computed } from 'vue';
import { useOpenGame } from '../../game/open-game';
import AnswerCards from './AnswerCards.vue';
import { answerCardsOf } from './answer-cards';

const play = useOpenGame();
const setAside = computed(() => answerCardsOf(play.value, play.value.catchUp?.setAside ?? []));
</script>

<template>
  <div v-if="play.catchUp" class="row note" role="status" aria-label="After the correction">
    <p v-if="play.catchUp.isOn">
      <b>Catching up after a correction.</b> Give only what is asked. The rest is entered for you.
    </p>
    <p v-else><b>Caught up.</b> Make the table match the screen, and play on.</p>
    <AnswerCards class="push" label="Set aside" :answers="setAside" />
  </div>
</template>

<style scoped>
.note {
  flex-wrap: wrap;
  row-gap: 0.2rem;
  border-left: 0.5rem solid var(--brass);
  padding: 0.3rem 1rem;
  background: var(--deep);
}
b {
  color: var(--brass-bright);
}
.note :deep(section) {
  font-size: var(--text-s);
}
</style>
