<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { Drawn } from '../../../engine/chance';
import { capital, listed } from '../../../engine/words';
import { askedOfRoom } from '../game/asked';
import BoardInWords from '../game/BoardInWords.vue';
import { forPeople } from '../game/focus';
import type { Telling } from '../game/game-screens';
import { useHost } from '../connection/host';
import { endingOf, latestTurned } from '../game/log';
import { useNotice } from '../connection/notice';
import { useActions, useOpenGame } from '../game/open-game';
import PlayAnnouncer from '../game/PlayAnnouncer.vue';
import DrawnThing from '../cards/DrawnThing.vue';
import { provideBoardDescription } from '../board/board-keys';
import PhoneOptions from '../choices/PhoneOptions.vue';
import BigPicker from './BigPicker.vue';
import { useWaitedFor } from './waiting';

/** A phone's frame for any game: its own seat at the top, the board, and under the thumb whatever it is asked. */
defineProps<{ caption?: Telling | null }>();
const host = useHost();
const play = useOpenGame();
const actions = useActions();
const notice = useNotice();
const waitedFor = useWaitedFor();

const PhoneRule = defineAsyncComponent(() => import('./PhoneRule.vue'));
const reading = ref<string | null>(null);
const inWords = ref(false);
const description = provideBoardDescription();

const own = computed(() => play.value.screens.standing(play.value)[play.value.sees[0] ?? -1]);
const asked = computed(() => {
  const { asking, askings, screens } = play.value;
  if (asking) return screens.asked(play.value, asking.question);
  const words = askedOfRoom(play.value);
  const shown = askings.find(({ forPerson }) => forPerson) ?? askings[0];
  return words && shown?.question.seat === null ? { ...words, who: 'the umpire' } : words;
});
/** While several seats are asked the same thing, only their names are news. */
const awaited = computed(() => {
  const { askings, screens } = play.value;
  const people = screens.askedOfAll ? forPeople(askings) : [];
  const seats = people.length > 1 ? screens.standing(play.value) : [];
  return listed(people.flatMap(({ question }) => seats[question.seat ?? -1]?.name ?? []));
});
const cards = computed(() => latestTurned(play.value.screens, play.value, play.value.lines).slice(-4));

// A refusal is about the last question, so it goes when the next one comes.
watch(
  () => play.value.asking?.number,
  (now, was) => now && was && notice.moveOn(),
);

const answer = (drawn: Drawn) => play.value.asking && actions.answer(play.value.asking.number, drawn);
const deal = () => play.value.asking && actions.deal(play.value.asking.number);
</script>

<template>
  <div
    class="phone-frame"
    :class="{ 'waited-for': waitedFor }"
    :style="{ '--seat': own?.colour }"
    :data-revision="play.revision"
  >
    <header>
      <h1 class="unseen">{{ play.game.name }}</h1>
      <slot name="own" />
    </header>
    <main><slot name="board" /></main>
    <aside class="row lately" aria-label="Lately">
      <DrawnThing v-for="card in cards" :key="card.id" class="turned" :drawn="card.drawn" />
      <p v-if="caption" :class="`tone-${caption.tone}`">{{ caption.text }}</p>
      <button class="plain push in-words" aria-label="Board in words" @click="inWords = true">
        In words
      </button>
      <span :id="description" hidden>The button after this board gives it in words.</span>
    </aside>
    <section
      aria-label="Prompt"
      :data-question="play.asking?.question.key"
      :data-asking="play.asking?.number"
    >
      <div class="lively words">
        <template v-if="play.asking && asked">
          <b class="your-turn">{{ play.catchUp?.isOn ? 'Your turn, catching up' : 'Your turn' }}</b>
          <h2>{{ asked.who === own?.name ? capital(asked.action) : `${asked.who}: ${asked.action}` }}</h2>
          <p>
            {{ asked.why }}
            <button
              v-if="asked.rule"
              class="plain rule-link"
              :aria-label="`Read rule ${asked.rule}`"
              @click="reading = asked.rule"
            >
              {{ asked.rule }}
            </button>
          </p>
        </template>
        <p v-else-if="awaited" class="soft others">Waiting for {{ awaited }}</p>
        <p v-else-if="asked" class="soft others">
          Waiting for <bdi :style="{ color: asked.colour ?? undefined }">{{ asked.who }}</bdi>:
          {{ asked.action }}
        </p>
        <h2 v-else class="tone-big">{{ endingOf(play.screens, play, play.lines) }}</h2>
      </div>
      <div class="stack controls">
        <template v-if="play.asking?.question.type === 'chance'">
          <slot name="above-picker" />
          <BigPicker
            :key="play.asking.number"
            :question="play.asking.question"
            @answer="answer"
            @deal="deal"
          />
        </template>
        <slot v-else-if="play.asking" name="choice"><PhoneOptions /></slot>
        <slot v-else name="idle" />
      </div>
    </section>
    <PlayAnnouncer />
    <!-- A dialog would cover the news that the phone is cut off. -->
    <template v-if="host.link.is === 'up'"
      ><BoardInWords v-if="inWords" @close="inWords = false" />
      <PhoneRule v-if="reading" :rule="reading" @close="reading = null"
    /></template>
  </div>
</template>

<style scoped>
.phone-frame {
  display: flex;
  flex-direction: column;
  height: calc(100dvh - var(--foot, 0px));
  overflow: hidden;
  touch-action: manipulation;
  user-select: none;
}

header {
  padding: 0.4rem;
  background: var(--deep);
}

main {
  position: relative;
  flex: 1;
  min-height: 7rem;
  overflow: hidden;
}

.lately {
  gap: 0.2rem;
  flex: none;
  min-height: 2.9rem;
  padding: 0 0.6rem;
  background: var(--deep);
}

.in-words {
  flex: none;
  width: 2.75rem;
  height: 2.75rem;
  margin-right: -0.3rem;
  padding: 0;
  color: var(--soft);
  font-size: 0.8rem;
  line-height: 1.05;
}

/* It is as large as a finger, without making its line any taller. */
.rule-link {
  min-width: 2.75rem;
  height: 2.75rem;
  margin-block: -1rem;
  padding: 0 0.3em;
  font-weight: 700;
  text-decoration: underline;
}

.turned {
  font-size: 0.8rem;
}

.lately p {
  margin: 0.2rem 0 0.2rem 0.3rem;
  font-size: 0.92rem;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

section {
  flex: 0 1 auto;
  overflow-y: auto;
  overscroll-behavior: contain;
  background: var(--panel);
}

.words {
  padding: 0.55rem 0.8rem;
  overflow-wrap: anywhere;
}

.waited-for .words {
  background: var(--seat, var(--brass));
  color: var(--ink);
  animation: beckon 0.5s 2;
}

.your-turn {
  float: right;
  margin: 0.1rem 0 0 0.5rem;
  border-radius: 1em;
  padding: 0.1em 0.6em;
  background: var(--ink);
  color: var(--text);
  font-size: 0.85rem;
}

h2 {
  font-size: 1.35rem;
}

.words p {
  font-size: 0.92rem;
}

.words .others {
  font-size: 1.1rem;
}

.controls {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  padding: 0.5rem 0.5rem max(0.6rem, env(safe-area-inset-bottom));
}

.controls:empty {
  padding: 0.2rem;
}

/* Every button is as large as a finger. `:where` lets a button's own rule make it larger. */
:where(.phone-frame) :deep(button) {
  min-width: 44px;
  min-height: 44px;
}

.phone-frame :deep(.two-lines) {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

/* A phone has no keys. */
.phone-frame :deep(kbd) {
  display: none;
}

@keyframes beckon {
  50% {
    filter: brightness(1.35);
  }
}

@media (orientation: landscape) {
  .phone-frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) min(24rem, 50%);
  }

  header {
    grid-area: 1 / 1;
  }

  main {
    grid-area: 2 / 1;
  }

  .lately {
    grid-area: 3 / 1;
  }

  section {
    grid-area: 1 / 2 / 4;
  }
}
</style>
