<script setup lang="ts">
import { computed } from 'vue';
import type { Telling } from '../app/game-screens';
import HintBubble from '../app/HintBubble.vue';
import { useHost } from '../app/host';
import { endingOf, latestTurned } from '../app/log';
import OddsChips from '../app/OddsChips.vue';
import { useOpenGame } from '../app/open-game';
import DrawnThing from '../cards/DrawnThing.vue';

/** The Table's frame for any game: what to do now, the cards just turned and what they did. It has no controls. */
defineProps<{ caption: Telling | null; next: { name: string; colour: string } | null }>();

const cardsShown = 6;

const host = useHost();
const play = useOpenGame();
const asked = computed(
  () => play.value.asking && play.value.screens.asked(play.value, play.value.asking.question),
);
const cards = computed(() =>
  latestTurned(play.value.screens, play.value, play.value.lines).slice(-cardsShown),
);
const stale = computed(() => play.value.lines.at(-1)?.chapter !== cards.value[0]?.line.chapter);
</script>

<template>
  <div class="table" :data-revision="play.revision">
    <header
      class="row"
      aria-label="Prompt"
      :data-question="play.asking?.question.key"
      :style="{ '--seat': asked?.colour ?? 'var(--brass)' }"
    >
      <template v-if="play.replay">
        <b class="badge">Replay</b>
        <h1 :class="{ 'tone-big': play.outcome }">
          <span class="one-line">{{
            play.outcome ? endingOf(play.screens, play, play.lines) : play.game.name
          }}</span>
        </h1>
        <p class="next push">
          {{ play.screens.chapter }} {{ play.replay.chapter }} of {{ play.replay.chapters.at(-1)?.chapter }}
        </p>
        <i
          class="progress"
          :style="{ width: `${(100 * play.replay.step) / Math.max(1, play.replay.steps)}%` }"
        />
      </template>
      <div v-else-if="asked" class="now">
        <h1>
          <bdi class="one-line">{{ asked.who }}</bdi>: {{ asked.action }}
        </h1>
        <p class="soft one-line">{{ asked.why }}</p>
      </div>
      <h1 v-else class="tone-big">
        <span class="one-line">{{ endingOf(play.screens, play, play.lines) }}</span>
      </h1>
      <p v-if="next && !play.replay" class="next push one-line">
        Next: <bdi :style="{ color: next.colour }">{{ next.name }}</bdi>
      </p>
    </header>
    <main><slot name="board" /><OddsChips /></main>
    <aside><slot name="seats" /></aside>
    <footer class="row">
      <div class="cards" :class="{ stale }" role="group" aria-label="Cards just turned">
        <span v-for="card in cards" :key="card.id" :style="{ borderColor: card.colour ?? undefined }">
          <DrawnThing :drawn="card.drawn" />
        </span>
      </div>
      <p v-if="caption" class="caption" :class="`tone-${caption.tone}`" role="status">{{ caption.text }}</p>
      <HintBubble
        v-if="!play.replay && host.showsHelp && host.hint?.revision === play.revision"
        :why="host.hint.why"
      />
    </footer>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: 4.3rem minmax(0, 1fr) 4.5rem / minmax(0, 1fr) 16.6rem;
  height: 100%;
  overflow: hidden;
  cursor: none;
  user-select: none;
}
header {
  position: relative;
  grid-column: 1 / -1;
  border-left: 0.6rem solid var(--seat);
  padding: 0 1rem 0 0.8rem;
  background: linear-gradient(90deg, color-mix(in srgb, var(--seat) 20%, var(--deep)), var(--deep) 55%);
}
.badge {
  border-radius: 0.35rem;
  padding: 0.1rem 0.7rem;
  background: var(--brass);
  color: var(--ink);
  font: 1.6rem var(--display);
}
.progress {
  position: absolute;
  bottom: 0;
  left: 0;
  height: 0.2rem;
  background: var(--brass);
}
.now {
  min-width: 0;
}
h1 {
  display: flex;
  min-width: 0;
  font-size: 2rem;
  line-height: 1.2;
  white-space: nowrap;
}
h1 bdi {
  color: var(--seat);
}
.next {
  flex: none;
  max-width: 13rem;
  font: 1.35rem var(--display);
}
main {
  position: relative;
  overflow: hidden;
}
aside {
  grid-area: 2 / 2 / 4;
  min-height: 0;
  padding: 0 0.45rem 0.45rem;
  background: var(--deep);
}
footer {
  position: relative;
  gap: 0.8rem;
  padding: 0 1rem;
  background: var(--deep);
}
.cards {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.2rem;
  font-size: 0.85rem;
}
.cards > span {
  display: flex;
  border-bottom: 0.2rem solid var(--line);
  padding-bottom: 0.12rem;
}
.cards > :last-child {
  margin-left: 0.2rem;
  font-size: 1.2rem;
  animation: turn 0.22s ease-out;
}
.stale {
  opacity: 0.45;
}
.caption {
  display: -webkit-box;
  overflow: hidden;
  font: 1.3rem/1.2 var(--display);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
@keyframes turn {
  from {
    transform: scale(1.3) rotate(-8deg);
  }
}
</style>
