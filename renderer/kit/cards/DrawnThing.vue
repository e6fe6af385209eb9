<script setup lang="ts">
import { joker } from '../../../engine/cards';
import type { Drawn } from '../../../engine/chance';
import PlayingCard from './PlayingCard.vue';

/** A card, or a lot in a card's space: a held joker is that card, a number is a ball, and anything else a straw of that colour. */
defineProps<{ drawn: Drawn }>();
</script>

<template>
  <PlayingCard v-if="'rank' in drawn" :card="drawn" />
  <PlayingCard v-else-if="drawn.lot === 'joker'" :card="joker" />
  <span v-else-if="/^\d+$/.test(drawn.lot)" class="lot" role="img" :aria-label="`ball ${drawn.lot}`">
    <b class="ball">{{ drawn.lot }}</b>
  </span>
  <span v-else class="lot tray" role="img" :aria-label="`${drawn.lot} straw`">
    <span class="straw" :class="drawn.lot" />
  </span>
</template>

<style scoped>
.lot {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2.75em;
}
.tray {
  border-radius: 0.24em;
  background: #d9c48f;
}
.ball {
  width: 1.6em;
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #fff, #b9a3d6);
  color: var(--ink);
  font: 1.25em/1.6 var(--display);
  text-align: center;
}
.straw {
  width: 0.42em;
  height: 2.3em;
  border: 0.05em solid var(--ink);
  border-radius: 0.12em;
  background: #eefaff;
  rotate: 20deg;
}
/* Striped, solid or hollow, for whoever cannot tell them by colour. */
.straw.red {
  background: repeating-linear-gradient(-35deg, var(--card-red) 0 0.3em, #fff 0.3em 0.42em);
}
.straw.black {
  background: var(--ink);
}
.straw.short {
  height: 1em;
  background: var(--gold);
}

[data-contrast='high'] .ball,
[data-contrast='high'] .tray {
  box-shadow: inset 0 0 0 0.08em var(--ink);
}
</style>
