<script setup lang="ts">
import { computed } from 'vue';
import { cardOf } from '../../rules/cards/cards';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import PhoneRow from '../../../../renderer/kit/choices/PhoneRow.vue';
import { type HandPlay, namesOf } from '../model/hand-play';
import ThrustControl from '../panels/ThrustControl.vue';
import SkaterStrip from './SkaterStrip.vue';

/** A tap selects a card and says what it would do. The button under the hand plays it. */
const { cards } = defineProps<{ cards: HandPlay }>();

const previews = computed(() => {
  const { laysSeveral, preview, picked, purpose, previewOf } = cards;
  if (laysSeveral) return [preview?.words, 'To change a card, tap a skater and then a card.'];
  if (picked.length === 0)
    return [purpose === 'play' ? 'The top card of the deck, unseen.' : 'Tap a card to choose it.'];
  if (purpose === 'strategist') return ['Discard the marked cards, and draw as many.'];
  return picked.map((held) => `${namesOf([held])}  ${previewOf(held).words}`);
});
</script>

<template>
  <SkaterStrip
    v-if="cards.laysSeveral"
    class="five"
    :laying="new Map(cards.skaters.map(({ place }, i) => [place, cards.picked[i]]))"
    :marked="cards.skaters[cards.slot]"
    @pick="cards.select({ slot: cards.skaters.indexOf($event) })"
  />
  <ThrustControl
    v-if="cards.purpose === 'play'"
    :thrust="cards.thrust"
    :choices="cards.thrusts"
    :from-deck="cards.picked.length === 0"
    @thrust="cards.setThrust"
    @deck="cards.select({ cards: cards.picked.length > 0 ? [] : null })"
  />
  <p class="preview" :class="{ two: cards.most > 1 }" role="status">{{ previews.join('\n') }}</p>
  <div
    class="cards"
    role="group"
    aria-label="Your hand"
    :style="{ '--across': Math.max(5, Math.ceil(cards.hand.length / 2)) }"
  >
    <button
      v-for="held in cards.hand"
      :key="held"
      :aria-pressed="cards.picked.includes(held)"
      @click="cards.toggle(held)"
    >
      <PlayingCard :card="cardOf(held)" />
      <b v-if="cards.laysSeveral && cards.picked.includes(held)" class="place" aria-hidden="true">{{
        cards.laidFor(held)
      }}</b>
    </button>
  </div>
  <PhoneRow :actions="cards.buttons.toReversed()" />
</template>

<style scoped>
.five {
  margin-bottom: 0.35rem;
}
.two {
  min-height: 2.4em;
}
.cards {
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 0.4rem;
}
.cards button {
  position: relative;
  border: 0;
  border-radius: 0.35rem;
  padding: 0;
  background: none;
}
.cards .card {
  flex-direction: row;
  gap: 0.15em;
  width: 100%;
  height: clamp(44px, 6.4dvh, 3.6rem);
  font-size: 1.35rem;
}
.cards [aria-pressed='true'] {
  outline: 0.2rem solid var(--seat);
}
.cards [aria-pressed='true'] .card {
  border-color: var(--ink);
  background: var(--brass-bright);
}
.place {
  position: absolute;
  top: -0.35rem;
  right: -0.25rem;
  width: 1.25rem;
  border-radius: 50%;
  background: var(--seat);
  color: var(--ink);
  font-size: 0.9rem;
  line-height: 1.25rem;
}
</style>
