<script setup lang="ts">
import { computed } from 'vue';
import { anySuit, type Card, ranks, suits } from '../../../engine/cards';
import type { Chance } from '../../../engine/game';
import { followUps, type Half } from '../input/card-keys';
import PlayingCard from './PlayingCard.vue';

/** Does by mouse or touch whatever the keys do, by pressing those keys. */
const { question, half } = defineProps<{ question: Chance; half: Half | null }>();
const emit = defineEmits<{ press: [key: string] }>();

const labels: Record<string, string> = {
  S: 'Spades',
  H: 'Hearts',
  D: 'Diamonds',
  C: 'Clubs',
  R: 'Red',
  B: 'Black',
  N: 'Not spades',
};

const endings = computed(() => {
  if (!half) return [];
  const own = Object.entries(followUps[half.need].keys);
  const bySuit = { spades: ['S' as const], colour: [], 'black-suit': ['S', 'C'] as const, suit: suits }[
    half.need
  ];
  return [...bySuit.map((suit) => [suit, suit] as const), ...own].map(([key, known]) => {
    const card: Card = { rank: half.rank, suits: known };
    return { key, card, label: labels[key] };
  });
});
</script>

<template>
  <div class="picker row" role="group" aria-label="What came up">
    <button v-if="question.draw" class="primary wide" data-queues @click="emit('press', ' ')">
      {{ question.ask.kind === 'card' ? 'Turn the card' : 'Draw' }} <kbd>Space</kbd>
    </button>
    <template v-else-if="question.ask.kind === 'lot'">
      <button
        v-for="lot in question.ask.lots"
        :key="lot.id"
        class="wide lot"
        data-queues
        @click="emit('press', lot.key)"
      >
        <span class="one-line">{{ lot.label }}</span>
        <kbd v-if="lot.key !== lot.label">{{ lot.key === ' ' ? 'Space' : lot.key }}</kbd>
      </button>
    </template>
    <template v-else-if="half">
      <strong class="follow-up" role="status">{{ followUps[half.need].question }}</strong>
      <button v-for="{ key, card, label } in endings" :key="key" class="ending" @click="emit('press', key)">
        <PlayingCard :card="card" aria-hidden="true" /> {{ label }} <kbd>{{ key }}</kbd>
      </button>
      <button class="plain" @click="emit('press', 'Backspace')">Another card <kbd>⌫</kbd></button>
    </template>
    <template v-else>
      <button
        v-for="rank in ranks"
        :key="rank"
        class="rank"
        data-queues
        @click="emit('press', rank === '10' ? 'T' : rank)"
      >
        <PlayingCard :card="{ rank, suits: anySuit }" />
      </button>
      <button v-if="question.ask.jokers" class="rank" data-queues @click="emit('press', 'X')">
        <PlayingCard :card="{ rank: 'joker', suits: anySuit }" />
      </button>
      <button
        v-if="question.ask.instead"
        class="wide instead"
        @click="emit('press', question.ask.instead.key)"
      >
        {{ question.ask.instead.label }} <kbd>{{ question.ask.instead.key }}</kbd>
      </button>
      <slot v-else-if="!question.offer">
        <span class="hint soft"
          >Type its rank, or click it.<br /><kbd>0</kbd> is ten<template v-if="question.ask.jokers"
            >, <kbd>X</kbd> a joker</template
          >. <kbd>⌫</kbd> takes a card back.</span
        >
      </slot>
    </template>
    <button
      v-if="question.offer && !half"
      class="wide instead joker"
      @click="emit('press', question.offer.key)"
    >
      {{ question.offer.label }} <kbd>{{ question.offer.key }}</kbd>
    </button>
  </div>
</template>

<style scoped>
.picker {
  flex-wrap: wrap;
  gap: 0.35rem;
  min-height: 3.7rem;
}
.rank {
  border: 0;
  padding: 0;
  background: none;
  font-size: 1.3rem;
  transition: translate 0.08s;
}
.rank:hover {
  translate: 0 -0.15em;
}
.wide {
  min-width: 5rem;
  padding: 0.7rem 1.3rem;
  font-size: 1.15rem;
}
.lot {
  max-width: 12rem;
}
.ending {
  padding: 0.3rem 0.9rem 0.3rem 0.4rem;
  font-size: 1.1rem;
}
.follow-up {
  margin-right: 0.8rem;
  color: var(--brass-bright);
  font: 1.6rem var(--display);
}
.instead {
  margin-left: 0.8rem;
}
.hint {
  margin-left: 0.8rem;
  font-size: 0.9rem;
}
.in-room .hint {
  display: none;
}
@media (width < 54rem), (height < 30rem) {
  .picker {
    gap: 0.25rem;
    min-height: 0;
  }
  .rank {
    font-size: 1rem;
  }
  .hint {
    display: none;
  }
}
</style>
