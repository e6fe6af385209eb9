<script setup lang="ts">
import { computed } from 'vue';
import type { Chance } from '../../../engine/game';
import { followUps, type Half, suitKeys } from '../input/card-keys';
import PlayingCard from './PlayingCard.vue';
import RankButtons from './RankButtons.vue';
import KeyButton from '../input/KeyButton.vue';

/** Does by mouse or touch whatever the keys do, by pressing those keys. */
const { question, half } = defineProps<{ question: Chance; half: Half | null }>();

const endings = computed(() =>
  (half ? followUps[half.need].keys : []).flatMap((key) => (suitKeys[key] ? { key, ...suitKeys[key] } : [])),
);
</script>

<template>
  <div class="picker row wrap" role="group" aria-label="What came up">
    <KeyButton
      v-if="question.draw"
      class="wide"
      :class="{ primary: !question.offer?.isFree }"
      data-queues
      of=" "
    >
      {{ question.ask.kind === 'card' ? 'Turn the card' : 'Draw' }}
    </KeyButton>
    <template v-else-if="question.ask.kind === 'lot'">
      <KeyButton
        v-for="lot in question.ask.lots"
        :key="lot.id"
        class="wide lot"
        data-queues
        :of="lot.key"
        :unmarked="lot.key === lot.label"
      >
        <span class="one-line">{{ lot.label }}</span>
      </KeyButton>
    </template>
    <template v-else-if="half">
      <strong class="follow-up" role="status">{{ followUps[half.need].question }}</strong>
      <KeyButton v-for="{ key, suits, name } in endings" :key="key" class="ending" :of="key">
        <PlayingCard :card="{ rank: half.rank, suits }" aria-hidden="true" /> {{ name }}
      </KeyButton>
      <KeyButton class="plain" of="Backspace">Another card</KeyButton>
    </template>
    <template v-else>
      <RankButtons :jokers="question.ask.jokers" />
      <KeyButton v-if="question.ask.instead" class="wide instead" :of="question.ask.instead.key">
        {{ question.ask.instead.label }}
      </KeyButton>
      <slot v-else-if="!question.offer">
        <span class="hint soft"
          >Type its rank, or click it.<br /><kbd>0</kbd> is ten<template v-if="question.ask.jokers"
            >, <kbd>X</kbd> a joker</template
          >. <kbd>⌫</kbd> takes a card back.</span
        >
      </slot>
    </template>
    <KeyButton
      v-if="question.offer && !half"
      class="wide instead"
      :class="question.offer.isFree ? 'primary' : 'joker'"
      :of="question.offer.key"
    >
      {{ question.offer.label }}
    </KeyButton>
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
