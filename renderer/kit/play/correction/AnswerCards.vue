<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import DrawnThing from '../../cards/DrawnThing.vue';
import type { AnswerCardList } from './answer-cards';

const { answers } = defineProps<{ label: string; answers: AnswerCardList }>();

const cardsShown = 8;

const rest = computed(() => {
  const { cards, others } = answers;
  const more = cards.length - cardsShown;
  return [
    more > 0 && `and ${more} more`,
    others > 0 && (cards.length > 0 ? `and ${count(others, 'other answer')}` : count(others, 'answer')),
  ]
    .filter(Boolean)
    .join(', ');
});
</script>

<template>
  <section v-if="answers.cards.length + answers.others > 0" class="row wrap" :aria-label="label">
    {{ label }}:
    <DrawnThing
      v-for="(card, i) in answers.cards.slice(0, cardsShown)"
      :key="i"
      :drawn="card.drawn"
      :title="`${card.who}: ${card.purpose}`"
    />
    {{ rest }}
  </section>
</template>

<style scoped>
section {
  gap: 0.3rem;
}
</style>
