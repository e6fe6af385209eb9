<script setup lang="ts">
import clubs from 'game-icon:clubs';
import diamonds from 'game-icon:diamonds';
import hearts from 'game-icon:hearts';
import jester from 'game-icon:jester-hat';
import spades from 'game-icon:spades';
import { computed } from 'vue';
import { type Card, cardName, colourOf } from '../../engine/cards';
import GameIcon from '../ui/GameIcon.vue';

/** With no card it is face down. It is as wide as 2em. */
const { card } = defineProps<{ card?: Card | null }>();

const pips: Partial<Record<Card['suits'], string[]>> = {
  S: [spades],
  H: [hearts],
  D: [diamonds],
  C: [clubs],
  HD: [hearts, diamonds],
  SC: [spades, clubs],
};
const shown = computed(() => (card?.rank === 'joker' ? [jester] : (card && pips[card.suits]) || []));
</script>

<template>
  <span
    v-if="card"
    class="card"
    :class="card.rank === 'joker' ? 'wild' : colourOf(card)"
    role="img"
    :aria-label="cardName(card)"
  >
    <b v-if="card.rank !== 'joker'">{{ card.rank }}</b>
    <span v-if="shown.length" class="pips"><GameIcon v-for="pip in shown" :key="pip" :path="pip" /></span>
  </span>
  <span v-else class="card back" role="img" aria-label="a card yet to be turned" />
</template>

<style scoped>
.card {
  display: inline-flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 2em;
  height: 2.75em;
  border: 0.11em solid var(--card-edge);
  border-radius: 0.24em;
  background: var(--paper);
  box-shadow:
    inset 0 0 0 0.04em #cdbf9b,
    0 0.08em 0.2em rgb(0 0 0 / 45%);
  color: var(--ink);
}
b {
  font: 1.3em/1 var(--display);
  letter-spacing: -0.04em;
}
b:only-child {
  font-size: 1.65em;
}
.pips {
  display: flex;
  font-size: 0.75em;
}
.red {
  color: var(--card-red);
}
.wild {
  color: #6a2a9c;
}

.wild .pips {
  font-size: 1.6em;
}

.back {
  background: repeating-linear-gradient(45deg, #a52a25 0 0.16em, #7c1d1b 0.16em 0.32em);
}
</style>
