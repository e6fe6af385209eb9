<script setup lang="ts">
import { computed } from 'vue';
import { chapterName, isNumbered } from '../game/chapters';
import type { Telling } from '../game/game-screens';
import HintBubble from '../game/HintBubble.vue';
import OddsChips from '../game/OddsChips.vue';
import DrawnThing from '../cards/DrawnThing.vue';
import MomentStage from '../show/MomentStage.vue';
import { useTablePrompt } from './prompt';

/** The Table's frame for any game: what to do now, the cards just turned and what they did. It has no controls. */
defineProps<{ caption: Telling | null; next: { name: string; colour: string } | null }>();

const cardsShown = 6;

const { play, asked, need, ending, turned, hint } = useTablePrompt();
const why = computed(() => {
  const { guidance, catchUp } = play.value;
  return `${catchUp?.isOn ? 'Catching up after a correction. ' : ''}${guidance?.say ?? asked.value?.why ?? ''}`;
});
const title = computed(() =>
  play.value.replay && !play.value.outcome ? play.value.game.name : ending.value,
);
const cards = computed(() => turned.value.slice(-cardsShown));
const stale = computed(() => play.value.lines.at(-1)?.chapter !== cards.value[0]?.line.chapter);
</script>

<template>
  <div class="table" :data-revision="play.revision">
    <header
      aria-label="Prompt"
      :data-question="play.asking?.question.key"
      :style="{ '--seat': asked?.colour ?? 'var(--gold)' }"
    >
      <div v-if="play.replay" class="row replay">
        <b class="badge">Replay</b>
        <div class="box">
          <h1 class="fitted" :class="{ 'tone-big': play.outcome }" :style="{ '--letters': title.length }">
            {{ title }}
          </h1>
        </div>
        <p class="next">
          {{ chapterName(play, play.replay.chapter) }}
          <template v-if="isNumbered(play, play.replay.chapter)"
            >of {{ play.replay.chapters.at(-1)?.chapter }}</template
          >
        </p>
        <i
          class="progress"
          :style="{ width: `${(100 * play.replay.step) / Math.max(1, play.replay.steps)}%` }"
        />
      </div>
      <template v-else-if="asked">
        <div class="box now">
          <h1 class="fitted" :style="{ '--letters': asked.who.length + asked.action.length + 5 }">
            <bdi class="seat-name one-line">{{ asked.who }}</bdi>: {{ asked.action }}
          </h1>
        </div>
        <div v-if="need" class="box">
          <p
            class="need fitted"
            role="note"
            aria-label="Needed"
            :style="{ '--letters': need.headline.length + 0.7 * need.rest.length + 2 }"
          >
            <b>{{ need.headline }}</b> <span>{{ need.rest }}</span>
          </p>
        </div>
        <div v-else class="row reason">
          <div class="box">
            <p class="soft fitted why" :style="{ '--letters': why.length }">{{ why }}</p>
          </div>
          <p v-if="next" class="next row">
            Next: <bdi class="seat-name one-line" :style="{ '--seat': next.colour }">{{ next.name }}</bdi>
          </p>
        </div>
      </template>
      <template v-else>
        <div class="box" :class="{ now: why }">
          <h1 class="tone-big fitted" :style="{ '--letters': title.length }">{{ title }}</h1>
        </div>
        <div v-if="why" class="box">
          <p class="soft fitted why" :style="{ '--letters': why.length }">{{ why }}</p>
        </div>
      </template>
    </header>
    <main><slot name="board" /><OddsChips /><MomentStage /></main>
    <aside><slot name="seats" /></aside>
    <footer class="row">
      <div class="cards" :class="{ stale }" role="group" aria-label="Cards just turned">
        <span
          v-for="card in cards"
          :key="card.id"
          class="lively"
          :style="{ borderColor: card.colour ?? undefined }"
        >
          <DrawnThing :drawn="card.drawn" />
        </span>
      </div>
      <div v-if="caption" class="box">
        <p
          class="caption fitted"
          :class="`tone-${caption.tone}`"
          :style="{ '--letters': caption.text.length }"
          role="status"
        >
          {{ caption.text }}
        </p>
      </div>
      <HintBubble v-if="hint !== null" :why="hint" />
    </footer>
  </div>
</template>

<style scoped src="./wall.css" />
