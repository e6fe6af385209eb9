<script setup lang="ts">
import next from 'game-icon:next-button';
import pause from 'game-icon:pause-button';
import resume from 'game-icon:play-button';
import previous from 'game-icon:previous-button';
import { computed } from 'vue';
import { chapterName, isNumbered } from '../game/chapters';
import { useOpenGame } from '../game/open-game';
import ActionButton from '../input/ActionButton.vue';
import { keyName, useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import GameIcon from '../widgets/GameIcon.vue';
import { useReplaying } from './replaying';

const marksLabelled = 24;

const play = useOpenGame();
const { step, last, playing, speed, goTo, previousChapter, nextChapter, togglePlay, faster } = useReplaying();
const unit = play.value.screens.chapter;

/** A mark under the slider for each chapter. A label that would crowd the one before it is left out. */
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

const backward = [
  {
    ...shortcuts.previousChapter,
    label: `Previous ${unit.toLowerCase()}`,
    icon: previous,
    run: previousChapter,
  },
  { ...shortcuts.stepBack, icon: null, run: () => goTo(step.value - 1) },
];
const forward = [
  { ...shortcuts.stepOn, icon: null, run: () => goTo(step.value + 1) },
  { ...shortcuts.nextChapter, label: `Next ${unit.toLowerCase()}`, icon: next, run: nextChapter },
];
const ends = [
  { ...shortcuts.start, run: () => goTo(0) },
  { ...shortcuts.end, run: () => goTo(last.value) },
];

// The keys work while the slider has the focus too, but Space is left to press a focused button.
useShortcuts(
  () => [
    ...[...backward, ...forward, ...ends].map((action) => ({ ...action, repeats: true })),
    { ...shortcuts.play, disabled: document.activeElement instanceof HTMLButtonElement, run: togglePlay },
  ],
  { overControls: true },
);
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
    <template v-for="(side, i) in [backward, forward]" :key="i">
      <button
        v-if="side === forward"
        data-repeats
        class="primary toggle"
        aria-keyshortcuts="Space"
        @click="togglePlay"
      >
        <GameIcon :path="playing ? pause : resume" /> {{ playing ? 'Pause' : 'Play' }}
        <kbd aria-hidden="true">{{ keyName(shortcuts.play) }}</kbd>
      </button>
      <ActionButton
        v-for="action in side"
        :key="action.label"
        data-repeats
        :action="{ ...action, disabled: step === (side === forward ? last : 0) }"
        :aria-label="action.label"
      >
        <GameIcon v-if="action.icon" :path="action.icon" /> {{ action.icon ? unit : 'Step' }}
      </ActionButton>
    </template>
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
