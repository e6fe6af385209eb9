<script setup lang="ts">
import { cardOf } from '../../rules/cards/cards';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import PhoneRow from '../../../../renderer/kit/choices/PhoneRow.vue';
import type { HandPlay } from '../model/hand-play';
import type { Preview } from '../model/previews/preview';
import PreviewNotes from '../panels/PreviewNotes.vue';
import ThrustControl from '../panels/ThrustControl.vue';
import TwoCards from '../panels/TwoCards.vue';
import SkaterStrip from './SkaterStrip.vue';

/** A tap selects a card and says what it would do. The button under the hand plays it. */
defineProps<{ cards: HandPlay; preview: Preview | null }>();

/** A hand of no more than this fits in one row. */
const inOneRow = 8;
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
    :has-deck="cards.hasDeck"
    :from-deck="cards.isFromDeck"
    @thrust="cards.setThrust"
    @deck="cards.toggleDeck"
  />
  <div class="preview" role="status">
    <PreviewNotes v-if="preview" :preview="preview" />
    <p v-if="cards.laysSeveral">To change a card, tap a skater and then a card.</p>
    <i v-if="cards.reason" class="soft">Proposed: {{ cards.reason }}.</i>
  </div>
  <TwoCards v-if="cards.choosesSpeed" class="slots" :cards="cards" />
  <div
    class="cards"
    :class="{ narrow: cards.hand.length <= inOneRow }"
    role="group"
    aria-label="Your hand"
    :style="{ '--across': Math.max(5, Math.ceil(cards.hand.length / 2)) }"
  >
    <button
      v-for="held in cards.hand"
      :key="held"
      :aria-pressed="cards.picked.includes(held)"
      @click="cards.tap(held)"
    >
      <PlayingCard :card="cardOf(held)" />
      <b v-if="cards.numberOf(held)" class="place" aria-hidden="true">{{ cards.numberOf(held) }}</b>
      <small v-if="cards.captionOf(held)">{{ cards.captionOf(held) }}</small>
    </button>
  </div>
  <PhoneRow :actions="cards.buttons.toReversed()" />
</template>

<style scoped>
.five {
  margin-bottom: 0.35rem;
}
.slots > :deep(*) {
  flex: auto;
}
.cards {
  display: grid;
  grid-template-columns: repeat(var(--across), minmax(0, 1fr));
  gap: 0.4rem;
}
.cards button {
  position: relative;
  flex-direction: column;
  gap: 0;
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
.narrow {
  grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
  gap: 3px;
}
.narrow .card {
  flex-direction: column;
  font-size: 1rem;
}
small {
  color: var(--text);
  font-size: 0.72rem;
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
