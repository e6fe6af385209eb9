<script setup lang="ts">
import { onBeforeUnmount, shallowRef, watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import { announcement } from './announcement';
import { useHost } from '../connection/host';
import { endingOf, tellLines } from './log';
import { useOpenGame } from './open-game';

/** Tells a screen reader of the game. The words are built only when typing pauses, so they never delay a key. */
const host = useHost();
const play = useOpenGame();

/** Milliseconds without an answer, after which whoever was typing is listening. */
const lull = 400;
/** Milliseconds between reports while others play. */
const whileOthersPlay = 8000;

const said = shallowRef({ id: 0, words: '' });
let untold: Line[] = [];
let rewritten = false;
let timer: ReturnType<typeof setTimeout> | undefined;
let isUrgent = false;

function speak(): void {
  const { screens, asking, outcome, lines } = play.value;
  const told = tellLines(screens, play.value, untold);
  const words = [
    rewritten ? 'The game now stands like this.' : '',
    announcement(told, asking?.forPerson ? screens.asked(play.value, asking.question) : null),
    outcome && told.length === 0 ? endingOf(screens, play.value, lines) : '',
  ];
  said.value = { id: said.value.id + 1, words: words.filter(Boolean).join(' ') };
  untold = [];
  rewritten = false;
  timer = undefined;
}

function plan(): void {
  const wasUrgent = isUrgent;
  isUrgent = Boolean(play.value.asking?.forPerson || play.value.outcome) || host.pace === 'paused';
  if (timer !== undefined && !isUrgent && !wasUrgent) return;
  clearTimeout(timer);
  timer = setTimeout(speak, isUrgent ? lull : whileOthersPlay);
}

watch(
  () => play.value.revision,
  () => {
    const { fresh } = play.value;
    // Undo, redo and a correction bring no new lines.
    if (fresh.length === 0) [untold, rewritten] = [[], true];
    else untold.push(...fresh);
    plan();
  },
);
plan();
onBeforeUnmount(() => clearTimeout(timer));
</script>

<template>
  <div class="unseen" aria-live="polite" aria-atomic="true" data-announcer>
    <!-- A new element is read out even if its words are the same as the last. -->
    <p :key="said.id">{{ said.words }}</p>
  </div>
</template>
