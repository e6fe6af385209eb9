<script setup lang="ts">
import { computed } from 'vue';
import { chapterName } from '../../game/chapters';
import type { Telling } from '../../game/game-screens';
import DrawnThing from '../../cards/DrawnThing.vue';
import { useTablePrompt } from '../prompt';

/** What to do now, the cards just turned and what they did, in as little space as possible. */
defineProps<{ caption: Telling | null }>();

const cardsShown = 4;

const { play, asked, need, ending, turned, hint } = useTablePrompt();
const cards = computed(() =>
  turned.value.filter(({ line }) => line.chapter === play.value.lines.at(-1)?.chapter).slice(-cardsShown),
);
</script>

<template>
  <header
    class="wrap"
    aria-label="Prompt"
    :data-question="play.asking?.question.key"
    :style="{ '--seat': asked?.colour ?? 'var(--gold)' }"
  >
    <div v-if="cards.length" class="cards row" role="group" aria-label="Cards just turned">
      <DrawnThing v-for="card in cards" :key="card.id" :drawn="card.drawn" />
    </div>
    <div class="words">
      <h1 v-if="play.outcome" class="tone-big">{{ ending }}</h1>
      <h1 v-else-if="play.replay">Replay: {{ chapterName(play, play.replay.chapter) }}</h1>
      <h1 v-else-if="asked">
        <bdi class="one-line seat-name">{{ asked.who }}</bdi>: {{ asked.action }}
      </h1>
      <p v-if="hint" class="tone-big" role="note" aria-label="Hint">{{ hint }}</p>
      <p v-else-if="play.catchUp?.isOn" class="caption tone-big" role="status">
        Catching up after a correction.
      </p>
      <p v-else-if="need" class="tone-big need" role="note" aria-label="Needed">
        {{ need.headline }} {{ need.rest }}
      </p>
      <p v-else-if="caption" class="caption" :class="`tone-${caption.tone}`" role="status">
        {{ caption.text }}
      </p>
    </div>
  </header>
</template>

<style scoped>
header {
  align-items: center;
  gap: 0.1rem 0.5rem;
  border-left: 0.4rem solid var(--seat);
  border-radius: 0.4rem;
  padding: 0.2rem 0.6rem;
  background: color-mix(in srgb, var(--night) 88%, transparent);
}
.cards {
  gap: 0.15rem;
  font-size: max(0.85em, 0.75 * var(--least));
}
.words {
  flex: 1 1 min-content;
  min-width: min(9rem, 100%);
}
h1 {
  font-size: 1.25rem;
}
.need {
  font: 1.1rem/1.15 var(--display);
}
bdi {
  display: inline-block;
  max-width: min(15rem, 90%);
  vertical-align: bottom;
}
p {
  line-height: 1.15;
}
[data-contrast='high'] header {
  background: var(--veil);
  box-shadow: 0 0 0 0.06rem var(--ink);
}
</style>
