<script setup lang="ts">
import { computed } from 'vue';
import { type Card, cardName, colourOf } from '../../../engine/cards';
import GameIcon from '../widgets/GameIcon.vue';
import { headwear, pipsOf } from './pips';

/**
 * A card with an index that can be read across a room. It shows only what is known, which is often just the rank.
 * With no card it is face down. It is as wide as 2em.
 */
const { card } = defineProps<{ card?: Card | null }>();

const pips = computed(() => (card && card.rank !== 'joker' && pipsOf[card.suits]) || []);
const hat = computed(() => card && headwear[card.rank]);
</script>

<template>
  <span
    v-if="card"
    class="card"
    :class="[card.rank === 'joker' ? 'wild' : colourOf(card), { suited: pips.length > 0 }]"
    role="img"
    translate="no"
    :aria-label="cardName(card)"
    :data-index="pips.length === 0 && !hat ? card.rank : undefined"
  >
    <GameIcon v-if="hat" class="hat" :path="hat" />
    <b v-if="card.rank !== 'joker'">{{ card.rank }}</b>
    <span v-if="pips.length" class="pips"><GameIcon v-for="pip in pips" :key="pip" :path="pip" /></span>
  </span>
  <span v-else class="card back" role="img" aria-label="a card yet to be turned" />
</template>

<style scoped>
.card {
  --gilt: #b98a2a;

  position: relative;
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
  font:
    1.65em/0.9 'Bree Serif',
    serif;
  letter-spacing: -0.06em;
}

[data-index] b {
  font-size: 1.5em;
}

[data-index]::before,
[data-index]::after {
  position: absolute;
  inset: 0.22em 0.26em;
  color: var(--gilt);
  font:
    0.48em/1 'Bree Serif',
    serif;
  text-align: left;
  content: attr(data-index);
}

[data-index]::after {
  rotate: 180deg;
}

.hat {
  color: var(--gilt);
  font-size: 0.8em;
}

.suited {
  align-items: stretch;
  justify-content: space-between;
  padding: 0.1em 0.09em;
  box-shadow: 0 0.08em 0.2em rgb(0 0 0 / 45%);
}

.suited b {
  font-size: 1.35em;
  text-align: left;
}

.suited .hat {
  position: absolute;
  top: 0.3em;
  right: 0.06em;
  font-size: 0.66em;
}

.pips {
  display: flex;
  justify-content: end;
  font-size: 0.8em;
}

.pips > :only-child {
  font-size: 1.35em;
}

.red {
  color: var(--card-red);
}

.wild .hat {
  color: #6a2a9c;
  font-size: 1.6em;
}

.back {
  background: url('./back.svg') 0 0 / 100% 100%;
}
</style>
