<script setup lang="ts">
import { computed } from 'vue';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import type { HandPlay } from '../model/hand-play';
import { nameOf } from '../model/hand-terms';

/** D38, D42: which of her two cards is speed, and which strategy. */
const { cards } = defineProps<{ cards: HandPlay }>();

const slots = computed(() =>
  ['Speed', 'Strategy'].map((job, i) => {
    const card = cards.tried[i];
    return { job, name: card === undefined ? 'the deck' : nameOf(card), isHers: card === cards.hers };
  }),
);
</script>

<template>
  <div class="row two-cards" role="group" aria-label="Her two cards">
    <template v-for="({ job, name, isHers }, slot) in slots" :key="job">
      <button v-if="cards.picksBoth" :aria-pressed="slot === cards.slot" @click="cards.select({ slot })">
        {{ slot + 1 }} {{ job }} <b>{{ name }}</b>
      </button>
      <span v-else
        >{{ job }} <b>{{ name }}</b>{{ isHers ? ' (hers)' : '' }}</span
      >
    </template>
    <ActionButton :action="cards.swap">Swap</ActionButton>
  </div>
</template>

<style scoped>
.two-cards {
  gap: 0.25rem;
  font-size: 0.9rem;
  white-space: nowrap;
}
button {
  padding: 0.15em 0.5em;
}
span {
  margin-right: 0.5em;
}
</style>
