<script setup lang="ts">
import { computed } from 'vue';
import type { Chance } from '../../../engine/game';
import { followUps, type Half, suitKeys } from '../input/card-keys';
import PlayingCard from './PlayingCard.vue';
import RankButtons from './RankButtons.vue';
import { keyName } from '../input/actions';

/** Does by mouse or touch whatever the keys do, by pressing those keys. */
const { question, half } = defineProps<{ question: Chance; half: Half | null }>();
const emit = defineEmits<{ press: [key: string] }>();

const endings = computed(() =>
  (half ? followUps[half.need].keys : []).flatMap((key) => (suitKeys[key] ? { key, ...suitKeys[key] } : [])),
);
</script>

<template>
  <div class="picker row wrap" role="group" aria-label="What came up">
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
        <kbd v-if="lot.key !== lot.label">{{ keyName(lot.key) }}</kbd>
      </button>
    </template>
    <template v-else-if="half">
      <strong class="follow-up" role="status">{{ followUps[half.need].question }}</strong>
      <button v-for="{ key, suits, name } in endings" :key="key" class="ending" @click="emit('press', key)">
        <PlayingCard :card="{ rank: half.rank, suits }" aria-hidden="true" /> {{ name }} <kbd>{{ key }}</kbd>
      </button>
      <button class="plain" @click="emit('press', 'Backspace')">Another card <kbd>⌫</kbd></button>
    </template>
    <template v-else>
      <RankButtons :jokers="question.ask.jokers" @press="emit('press', $event)" />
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
  gap: 0.35rem;
  min-height: 3.7rem;
}
.picker :deep(.rank) {
  font-size: 1.3rem;
  transition: translate 0.08s;
}
.picker :deep(.rank:hover) {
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
.instead,
.hint {
  margin-left: 0.8rem;
}
.hint {
  font-size: 0.9rem;
}
.shared-screen .hint {
  display: none;
}
@media (width < 54rem), (height < 30rem) {
  .picker {
    gap: 0.25rem;
    min-height: 0;
  }
  .picker :deep(.rank) {
    font-size: 1rem;
  }
  .hint {
    display: none;
  }
}
</style>
