<script setup lang="ts">
import next from 'game-icon:next-button';
import pause from 'game-icon:pause-button';
import resume from 'game-icon:play-button';
import previous from 'game-icon:previous-button';
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import { chapterName, isNumbered } from '../game/chapters';
import { useOpenGame } from '../game/open-game';
import { readKey } from '../input/keystroke';
import { isDialogOpen } from '../widgets/focus';
import GameIcon from '../widgets/GameIcon.vue';
import { useReplaying } from './replaying';

const marksLabelled = 24;

const play = useOpenGame();
const { step, last, playing, speed, goTo, previousChapter, nextChapter, togglePlay, faster } = useReplaying();
const unit = play.value.screens.chapter;

/** A number that would crowd the one before it is left out. */
const marks = computed(() => {
  let free = 0;
  return (play.value.replay?.chapters ?? []).map((mark) => {
    const share = mark.step / Math.max(1, last.value);
    const labelled = share >= free;
    if (labelled) free = share + 1 / marksLabelled;
    const [name, left] = [chapterName(play.value, mark.chapter), `${100 * share}%`];
    // A name is wider than a number, and must not hang over either end.
    const look = isNumbered(play.value, mark.chapter)
      ? { text: mark.chapter }
      : { text: name, translate: `-${left}` };
    return { ...mark, ...look, name, labelled, left };
  });
});

const slider = computed({ get: () => step.value, set: goTo });

const keys: Record<string, (() => void) | undefined> = {
  ArrowLeft: () => goTo(step.value - 1),
  ArrowRight: () => goTo(step.value + 1),
  ArrowUp: previousChapter,
  ArrowDown: nextChapter,
  PageUp: previousChapter,
  PageDown: nextChapter,
  Home: () => goTo(0),
  End: () => goTo(last.value),
  ' ': togglePlay,
};

useEventListener('keydown', (event) => {
  const key = readKey(event);
  const act = keys[key];
  if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
  if (isDialogOpen()) return;
  if (key === ' ' && event.target instanceof HTMLButtonElement) return;
  event.preventDefault();
  if (key !== ' ' || !event.repeat) act();
});
</script>

<template>
  <div class="scrubber">
    <input
      v-model.number="slider"
      type="range"
      min="0"
      :max="last"
      aria-label="Place in the game"
      :aria-valuetext="`${chapterName(play, play.replay?.chapter ?? 1)}, step ${step} of ${last}`"
    />
    <div class="marks">
      <template
        v-for="{ chapter, step: start, name, text, labelled, left, translate } in marks"
        :key="chapter"
      >
        <i :style="{ left }" />
        <button
          v-if="labelled"
          class="plain"
          :class="{ now: chapter === play.replay?.chapter }"
          :style="{ left, translate }"
          :aria-label="name"
          tabindex="-1"
          @click="goTo(start)"
        >
          {{ text }}
        </button>
      </template>
    </div>
  </div>
  <div class="row transport">
    <button
      data-repeats
      :disabled="step === 0"
      :aria-label="`Previous ${unit.toLowerCase()}`"
      @click="previousChapter"
    >
      <GameIcon :path="previous" /> {{ unit }} <kbd>↑</kbd>
    </button>
    <button data-repeats :disabled="step === 0" aria-label="Step back" @click="goTo(step - 1)">
      Step <kbd>←</kbd>
    </button>
    <button data-repeats class="primary toggle" aria-keyshortcuts="Space" @click="togglePlay">
      <GameIcon :path="playing ? pause : resume" /> {{ playing ? 'Pause' : 'Play' }}
      <kbd aria-hidden="true">Space</kbd>
    </button>
    <button data-repeats :disabled="step === last" aria-label="Step on" @click="goTo(step + 1)">
      Step <kbd>→</kbd>
    </button>
    <button
      data-repeats
      :disabled="step === last"
      :aria-label="`Next ${unit.toLowerCase()}`"
      @click="nextChapter"
    >
      <GameIcon :path="next" /> {{ unit }} <kbd>↓</kbd>
    </button>
    <button data-repeats class="speed" :aria-label="`Speed: ${speed}×`" title="Speed" @click="faster">
      {{ speed }}×
    </button>
    <slot />
  </div>
</template>

<style scoped>
input {
  display: block;
  width: 100%;
  height: 1.3rem;
  margin: 0;
  border: 0;
  padding: 0;
  background: none;
  cursor: pointer;
}
/* Inset by half the slider's thumb, so that a mark lies under its middle. */
.marks {
  position: relative;
  height: 1.7rem;
  margin-inline: 8px;
}
.marks > * {
  position: absolute;
  translate: -50%;
}
i {
  height: 0.35rem;
  border-left: 1px solid var(--soft);
}
.marks button {
  top: 0.3rem;
  padding: 0 0.4em;
  color: var(--soft);
  font-size: 0.85rem;
  white-space: nowrap;
}
.marks .now {
  color: var(--brass-bright);
  font-weight: 700;
}
.transport {
  flex-wrap: wrap;
  gap: 0.35rem;
  white-space: nowrap;
}
.toggle {
  width: 9.5rem;
}
.speed {
  width: 2.8rem;
}
</style>
