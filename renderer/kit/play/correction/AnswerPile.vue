<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import DrawnThing from '../../cards/DrawnThing.vue';
import type { Pile } from './piles';

const { pile } = defineProps<{ label: string; pile: Pile }>();

const cardsShown = 8;

const rest = computed(() => {
  const { cards, others } = pile;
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
  <section v-if="pile.cards.length + pile.others > 0" class="row pile" :aria-label="label">
    {{ label }}:
    <DrawnThing
      v-for="(card, i) in pile.cards.slice(0, cardsShown)"
      :key="i"
      :drawn="card.drawn"
      :title="`${card.who}: ${card.purpose}`"
    />
    {{ rest }}
  </section>
</template>

<style scoped>
.pile {
  flex-wrap: wrap;
  gap: 0.3rem;
}
</style>
