<script setup lang="ts">
import projector from 'game-icon:film-projector';
import { computed } from 'vue';
import type { Telling } from '../game/game-screens';
import { endingOf } from '../game/log';
import { useOpenGame } from '../game/open-game';
import GameIcon from '../widgets/GameIcon.vue';
import { useNavigation } from '../navigation/navigation';
import CardStrip from '../play/log/CardStrip.vue';
import ConsoleLayout from '../play/ConsoleLayout.vue';
import GameLog from '../play/log/GameLog.vue';
import { useSharedScreen } from '../play/shared-screen';
import ReviewButton from '../review/ReviewButton.vue';
import ReviewNote from '../review/ReviewNote.vue';
import ReplayControls from './ReplayControls.vue';
import { useReplaying } from './replaying';
import ReportButton from './ReportButton.vue';

/** The Console's frame for the replay of any game: the scrubber, the strip and the log, round the game's own parts. */
const { caption } = defineProps<{ caption: Telling | null }>();

const play = useOpenGame();
const navigation = useNavigation();
const isShared = useSharedScreen();
const { back, goTo, playing } = useReplaying();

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
  <ConsoleLayout :is-shared="isShared" :seats-width="15">
    <template #board><slot name="board" /></template>
    <template #tray><CardStrip class="umpires-own" /></template>
    <template #prompt>
      <section aria-label="Replay" :data-step="play.replay?.step">
        <h2 class="one-line" :class="`tone-${headline.tone}`" :aria-live="playing ? 'off' : 'polite'">
          {{ headline.text }}
        </h2>
        <div class="umpires-own">
          <ReviewNote v-if="!playing" />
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
    </template>
    <template #seats><slot name="seats" /></template>
    <template #log><GameLog /></template>
    <template #bar>
      <header class="row nowrap">
        <button class="plain" @click="back">‹ Back</button>
        <h1 class="one-line"><span class="tone-big">Replay:</span> {{ play.game.name }}</h1>
        <slot name="progress" />
        <button class="plain push" @click="navigation.go(`#/game/${play.game.id}`)">Open the game</button>
        <ReviewButton class="plain" @see="goTo" />
        <ReportButton class="plain" />
        <button class="plain" @click="navigation.showTable()"><GameIcon :path="projector" /> Table</button>
      </header>
    </template>
  </ConsoleLayout>
</template>

<style scoped>
header {
  gap: 0.1rem;
  padding: 0.25rem 0.4rem;
}
h1 {
  margin: 0 1rem 0 0.3rem;
  font-size: 1.1rem;
}
[data-step] {
  padding: 0.6rem 1rem;
  background: var(--panel);
}
h2 {
  margin-bottom: 0.4rem;
  font-size: var(--text-xl);
  line-height: 1.25;
}
@media (width < 54rem), (height < 30rem) {
  header,
  [data-step] :deep(.row) {
    flex-wrap: wrap;
  }
  [data-step] {
    padding: 0.3rem 0.5rem;
    font-size: var(--text-s);
  }
  h2 {
    font-size: var(--prompt-size);
  }
}
</style>
