<script setup lang="ts">
import { computed } from 'vue';
import type { Bout } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import type { HandPlay } from '../model/hand-play';
import { actionWith, namesOf } from '../model/hand-words';
import ThrustControl from '../panels/ThrustControl.vue';
import SkaterStrip from './SkaterStrip.vue';

/** A tap selects a card and says what it would do. The button under the hand plays it. */
const { handPlay } = defineProps<{ handPlay: HandPlay; bout: Bout; seat: number }>();
const { choice, picked, slot, thrust, thrusts, mayDecline, preview } = handPlay;

const laying = computed(() =>
  choice.value?.for === 'lay' && choice.value.most > 1
    ? new Map(choice.value.skaters.map(({ place }, i) => [place, picked.value[i]]))
    : null,
);
const places = computed(() => [...(laying.value?.keys() ?? [])]);

const previews = computed(() => {
  if (laying.value) return [preview.value?.words, 'To change a card, tap a skater and then a card.'];
  if (picked.value.length === 0)
    return [choice.value?.for === 'play' ? 'The top card of the deck, unseen.' : 'Tap a card to choose it.'];
  if (choice.value?.for === 'strategist') return ['Discard the marked cards, and draw as many.'];
  return picked.value.map((held) => `${namesOf([held])}  ${handPlay.previewOf(held)?.words}`);
});
</script>

<template>
  <template v-if="choice">
    <SkaterStrip
      v-if="laying"
      class="five"
      :bout="bout"
      :seat="seat"
      :laying="laying"
      :marked="choice.skaters[slot]"
      @pick="slot = places.indexOf($event.place)"
    />
    <ThrustControl
      v-if="choice.for === 'play'"
      :thrust="thrust"
      :choices="thrusts"
      :from-deck="picked.length === 0"
      @thrust="handPlay.setThrust"
      @deck="handPlay.toggleDeck"
    />
    <p class="preview" :class="{ two: choice.most > 1 }" role="status">{{ previews.join('\n') }}</p>
    <div
      class="cards"
      role="group"
      aria-label="Your hand"
      :style="{ '--across': Math.max(5, Math.ceil(choice.hand.length / 2)) }"
    >
      <button
        v-for="held in choice.hand"
        :key="held"
        :aria-pressed="picked.includes(held)"
        @click="handPlay.toggle(held)"
      >
        <PlayingCard :card="cardOf(held)" />
        <b v-if="laying && picked.includes(held)" class="place" aria-hidden="true">{{
          (places[picked.indexOf(held)] ?? 0) + 1
        }}</b>
      </button>
    </div>
    <div class="decide">
      <button v-if="mayDecline && picked.length > 0" @click="handPlay.send([])">
        {{ actionWith(choice.for, []) }}
      </button>
      <button class="primary" @click="handPlay.send(picked)">{{ actionWith(choice.for, picked) }}</button>
    </div>
  </template>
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
