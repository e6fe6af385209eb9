<script setup lang="ts">
import { ref } from 'vue';
import { anySuit, type Card, distinctions, joker, ranks } from '../../../engine/cards';
import { type CardAsk, type Drawn, needFor } from '../../../engine/chance';
import type { Chance } from '../../../engine/game';
import { followUps, type Half } from '../input/card-keys';
import DrawnThing from '../cards/DrawnThing.vue';
import PlayingCard from '../cards/PlayingCard.vue';

/** A phone's buttons for the card, straw or ball that came up. It is keyed by question, so `half` never outlives one. */
const { question } = defineProps<{ question: Chance }>();
const emit = defineEmits<{ answer: [drawn: Drawn]; deal: [] }>();
const half = ref<Half | null>(null);

const suitNames: Partial<Record<Card['suits'], string>> = {
  ...{ S: 'Spades', H: 'Hearts', D: 'Diamonds', C: 'Clubs' },
  ...{ HD: 'Red', SC: 'Black', HDC: 'Not spades' },
};

function pick(ask: CardAsk, rank: Card['rank']): void {
  const need = needFor(ask, rank);
  if (need === 'rank') emit('answer', { rank, suits: anySuit });
  else half.value = { rank, need };
}
</script>

<template>
  <div class="big-picker" role="group" aria-label="What came up">
    <button
      v-if="question.draw"
      class="whole tall"
      :class="{ primary: !question.offer?.isFree }"
      @click="emit('deal')"
    >
      <PlayingCard v-if="question.ask.kind === 'card'" aria-hidden="true" />
      {{ question.ask.kind === 'card' ? 'Turn the card' : 'Draw' }}
    </button>
    <div v-else-if="question.ask.kind === 'lot'" class="whole options">
      <button
        v-for="{ id, label } in question.ask.lots"
        :key="id"
        :aria-label="label"
        @click="emit('answer', { lot: id })"
      >
        <DrawnThing :drawn="{ lot: id }" aria-hidden="true" />
        <span v-if="label !== id" class="one-line">{{ label }}</span>
      </button>
    </div>
    <template v-else-if="half">
      <div class="whole row">
        <strong role="status">{{ followUps[half.need].question }}</strong>
        <button class="push" @click="half = null">Another card</button>
      </div>
      <div class="whole options">
        <button
          v-for="suits in distinctions[half.need]"
          :key="suits"
          @click="emit('answer', { rank: half.rank, suits })"
        >
          <PlayingCard :card="{ rank: half.rank, suits }" aria-hidden="true" /> {{ suitNames[suits] }}
        </button>
      </div>
    </template>
    <template v-else>
      <button v-for="rank in ranks" :key="rank" class="rank" @click="pick(question.ask, rank)">
        {{ rank }}
      </button>
      <button v-if="question.ask.jokers" class="rank wild" @click="emit('answer', joker)">Joker</button>
      <button
        v-if="question.ask.instead"
        class="instead"
        @click="emit('answer', { lot: question.ask.instead.id })"
      >
        {{ question.ask.instead.label }}
      </button>
    </template>
    <button
      v-if="question.offer && !half"
      class="whole"
      :class="question.offer.isFree ? 'primary' : 'joker'"
      @click="emit('answer', { lot: question.offer.id })"
    >
      {{ question.offer.label }}
    </button>
  </div>
</template>

<style scoped>
.big-picker {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 0.4rem;
}

button {
  min-height: 3rem;
  font-size: 1.15rem;
}

.whole {
  grid-column: 1 / -1;
}

.tall {
  min-height: 6rem;
  font-size: 1.5rem;
}

.rank {
  height: min(4.1rem, 9dvh);
  border: 0;
  padding: 0;
  background: var(--paper);
  color: var(--ink);
  font: 2.1rem var(--display);
}

.rank:active {
  background: var(--brass-bright);
}

.wild,
.instead {
  grid-column: span 2;
}

.wild {
  color: var(--joker-ink);
  font-size: 1.4rem;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  gap: 0.4rem;
}

.options > button {
  justify-content: start;
  font-size: 1.3rem;
}

strong {
  color: var(--brass-bright);
  font: 1.5rem var(--display);
}
</style>
