<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue';
import { cached } from '../../../../engine/lists';
import type { Line } from '../../../../protocol/messages';
import { useNextFrame } from '../../board/next-frame';
import { useHost } from '../../connection/host';
import { tellLines } from '../../game/log';
import { useOpenGame } from '../../game/open-game';
import { computedSteadyList } from '../../game/steady';
import { useLogKeys } from './log-keys';
import LogLines from './LogLines.vue';

const emit = defineEmits<{ correct: [line: Line] }>();
const host = useHost();
const play = useOpenGame();
/** The browser neither lays out nor paints a page of the log that is out of sight. */
const linesInPage = 12;
/** A game opens with only the lines that can be seen, and the earlier ones follow a frame later. */
const linesShown = shallowRef(2 * linesInPage);
useNextFrame<null>(() => (linesShown.value = Infinity))(null);
const pages = computedSteadyList(() => {
  const { screens } = play.value;
  const lines = play.value.lines.slice(-linesShown.value);
  const byPage = new Map<number, Line[]>();
  for (const line of lines) cached(byPage, Math.floor(line.number / linesInPage), () => []).push(line);
  return [...byPage].map(([number, own]) => ({ number, told: tellLines(screens, play.value, own) }));
});
const log = useTemplateRef('log');
const { enter, onKeydown } = useLogKeys(() => log.value);
defineExpose({ enter });

function correct(number: number): void {
  // The dialog would return the focus to the pencil on closing, and the pencil would then take the game's next Enter.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const line = play.value.lines.find((each) => each.number === number);
  if (line) emit('correct', line);
}

// Reading `scrollTop` at each answer would force an extra layout, so it is noted when the log is scrolled.
let scrolledBack = false;
const noteScroll = () => (scrolledBack = (log.value?.scrollTop ?? 0) < 0);
watch(
  () => play.value.revision,
  () => scrolledBack && log.value?.scrollTo(0, 0),
);
</script>

<template>
  <section
    ref="log"
    class="log"
    role="log"
    aria-label="Log"
    aria-live="off"
    tabindex="0"
    @keydown="onKeydown"
    @scroll.passive="noteScroll"
  >
    <div>
      <button
        v-if="!play.replay && play.lines[0]?.by !== 'start'"
        class="plain soft"
        @click="host.loadOlderLines()"
      >
        Show earlier
      </button>
      <LogLines
        v-for="{ number, told } in pages"
        :key="number"
        class="page"
        arrow-keys
        :told="told"
        :correctable="!play.replay"
        @correct="correct"
      />
    </div>
  </section>
</template>

<style scoped>
/* A reversed column stays scrolled to its end by itself. */
.log {
  display: flex;
  flex-direction: column-reverse;
  min-height: 0;
  overflow-y: auto;
  padding: 0.2rem 0.5rem 0.5rem 0.7rem;
  outline-offset: -3px;
  contain: strict;
}
div {
  margin-bottom: auto;
}
.page {
  content-visibility: auto;
  contain-intrinsic-size: auto 24rem;
  /* Room for a button's focus ring. */
  overflow-clip-margin: 5px;
}
</style>
