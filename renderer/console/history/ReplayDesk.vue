<script setup lang="ts">
import projector from 'game-icon:film-projector';
import { computed } from 'vue';
import type { Telling } from '../../app/game-screens';
import { endingOf } from '../../app/log';
import { useOpenGame } from '../../app/open-game';
import GameIcon from '../../ui/GameIcon.vue';
import { useNavigation } from '../navigation';
import CardStrip from '../play/CardStrip.vue';
import GameLog from '../play/GameLog.vue';
import { useInRoom } from '../play/in-room';
import { keepKeyboard } from '../typing';
import ReplayControls from './ReplayControls.vue';
import { useReplaying } from './replaying';
import ReportButton from './ReportButton.vue';

/** The Console's frame for the replay of any game: the scrubber, the strip and the log, round the game's own parts. */
const { caption } = defineProps<{ caption: Telling | null }>();

const play = useOpenGame();
const navigation = useNavigation();
const inRoom = useInRoom();
const { back, playing } = useReplaying();

const headline = computed(() => {
  const { outcome, screens, lines } = play.value;
  if (outcome) return { text: endingOf(screens, play.value, lines), tone: 'big' };
  return caption ?? { text: 'The game is about to begin.', tone: 'plain' };
});

function playOn(): void {
  const { game, replay } = play.value;
  playing.value = false;
  if (replay) void navigation.begin({ type: 'play-on-from', game: game.id, line: replay.line });
}
</script>

<template>
  <div class="desk" @mousedown="keepKeyboard">
    <header class="row umpires-own">
      <button class="plain" @click="back">‹ Back</button>
      <h1 class="one-line"><span class="tone-big">Replay:</span> {{ play.game.name }}</h1>
      <slot name="progress" />
      <button class="plain push" @click="navigation.go(`#/game/${play.game.id}`)">Open the game</button>
      <ReportButton class="plain" />
      <button class="plain" @click="navigation.showTable()"><GameIcon :path="projector" /> Table</button>
    </header>
    <main>
      <div class="board" :class="{ 'for-the-room': inRoom }"><slot name="board" /></div>
      <CardStrip class="umpires-own" />
      <section aria-label="Replay" :data-step="play.replay?.step">
        <h2 class="one-line" :class="`tone-${headline.tone}`" :aria-live="playing ? 'off' : 'polite'">
          {{ headline.text }}
        </h2>
        <div class="umpires-own">
          <ReplayControls>
            <button
              class="push"
              title="Makes a copy to play, and leaves this game as it is"
              :disabled="!!play.outcome"
              @click="playOn"
            >
              Play on from here
            </button>
          </ReplayControls>
        </div>
      </section>
    </main>
    <aside>
      <div class="seats"><slot name="seats" /></div>
      <GameLog v-show="!inRoom" />
    </aside>
  </div>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(19rem, 25vw, 28rem);
  height: 100%;
  overflow: hidden;
}
header {
  grid-column: 1 / -1;
  gap: 0.1rem;
  border-bottom: 1px solid var(--line);
  padding: 0.25rem 0.4rem;
  background: var(--deep);
  white-space: nowrap;
}
h1 {
  margin: 0 1rem 0 0.3rem;
  font-size: 1.1rem;
}
main {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
}
.board {
  position: relative;
  overflow: hidden;
}
[data-step] {
  padding: 0.6rem 1rem;
  background: var(--panel);
}
h2 {
  margin-bottom: 0.4rem;
  font-size: 1.3rem;
  line-height: 1.25;
}
aside {
  display: grid;
  grid-template-rows: auto minmax(9rem, 1fr);
  border-left: 1px solid var(--line);
  background: var(--deep);
}
.seats {
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  padding: 0.5rem;
}
.in-room .desk {
  --crew-gap: 0;
  --crew-padding: 0.1em;
  grid-template-columns: minmax(0, 1fr) 15rem;
}
.in-room aside {
  grid-template-rows: minmax(0, 1fr);
}
</style>
