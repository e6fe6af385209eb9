<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Telling } from '../../game/game-screens';
import { useOpenGame } from '../../game/open-game';
import type { Box } from '../../board/labels';
import type { Point } from '../../board/paint';
import { useFitted } from '../fitting/fitted';
import { turned } from '../fitting/surface';
import TableModePrompt from './TableModePrompt.vue';
import { boardBox, seenFrom, turnsToSeat } from './layout';
import SeatNames from './SeatNames.vue';
import TurnedFrame from './TurnedFrame.vue';

/** Table mode for any game. The board never moves, and all else is turned toward whoever is asked. */
const { focus, clearing } = defineProps<{
  caption: Telling | null;
  /** What must not be covered, in shares of the board. */
  focus: Point | null;
  /** Opposite corners of a part of the board where no model stands, if it has one. */
  clearing?: [Point, Point];
}>();

/** A board wider than so many of the display's pixels is drawn smaller and stretched, to save the canvas's memory. */
const widestCanvas = 4096;

const play = useOpenGame();
const fitted = useFitted();

// Nobody sits in a bot's place, so on its turn the words go on facing the last person.
const facedSeat = ref<number | null>(null);
watch(
  () => play.value.asking,
  (asking) => asking?.forPerson && (facedSeat.value = asking.question.seat ?? facedSeat.value),
  { immediate: true },
);
const turns = computed(() => {
  const { screens, outcome, replay } = play.value;
  if (facedSeat.value === null || outcome || replay) return 0;
  return turnsToSeat(facedSeat.value, screens.standing(play.value).length, fitted.calibration);
});

const board = computed(() => {
  const real = play.value.screens.realBoard(play.value.staticData, fitted.calibration.base);
  return real && boardBox(fitted.surface, real, fitted.calibration);
});
const boardStyle = computed(() => {
  if (!board.value) return {};
  const { x, y, width, height } = board.value;
  const stretch = Math.max(1, (Math.max(width, height) * fitted.pixelRatio) / widestCanvas);
  const px = (length: number) => `${Math.round(length)}px`;
  return {
    left: px(x),
    top: px(y),
    width: px(width / stretch),
    height: px(height / stretch),
    scale: stretch,
  };
});

const frame = computed(() => turned(fitted.surface, turns.value));
function seen([across, down]: Point): Point {
  const { x, y, width, height } = board.value ?? { x: 0, y: 0, ...fitted.surface };
  return seenFrom(turns.value, fitted.surface, [x + across * width, y + down * height]);
}

/** The clearing as the player sees it, if it is all in the picture and is large enough for words. */
const clearingBox = computed((): Box | null => {
  if (!clearing) return null;
  const [[ax, ay], [bx, by]] = [seen(clearing[0]), seen(clearing[1])];
  const box = {
    x: Math.min(ax, bx),
    y: Math.min(ay, by),
    width: Math.abs(ax - bx),
    height: Math.abs(ay - by),
  };
  const { width, height } = frame.value;
  const inView = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
  return inView && box.width > box.height && box.height > 0.3 * Math.min(width, height) ? box : null;
});
const frameStyle = computed(() => ({
  '--board-width': `${frame.value.width}px`,
  ...Object.fromEntries(
    Object.entries(clearingBox.value ?? {}).map(([side, length]) => [`--clearing-${side}`, `${length}px`]),
  ),
}));

/** The prompt keeps away from the focus: along a long edge, across from a short one, or within the clearing. */
const placing = computed(() => {
  const { width, height } = frame.value;
  const [x, y] = focus ? seen(focus) : [width, 0];
  if (clearingBox.value)
    return { 'in-clearing': true, high: y > clearingBox.value.y + clearingBox.value.height / 2 };
  if (!board.value) return { boardless: true };
  return {
    long: width > height,
    right: x < width / 2,
    far: width < height && y > height * 0.75,
    high: y > height / 2,
  };
});
</script>

<template>
  <div class="table-mode" :data-revision="play.revision">
    <main v-if="board" :style="boardStyle"><slot name="board" /></main>
    <SeatNames v-if="fitted.pattern?.is === 'seats'" />
    <TurnedFrame v-else :turns="turns" class="facing" :class="placing" :style="frameStyle">
      <div class="readout">
        <aside data-over-board><slot name="facts" /></aside>
        <TableModePrompt data-over-board :caption="caption" />
      </div>
      <div class="scenes">
        <!-- No model stands on a board that has no size, so it turns with the words and gives way to them. -->
        <slot v-if="!board" name="board" />
        <slot name="scenes" />
      </div>
    </TurnedFrame>
  </div>
</template>

<style scoped>
.table-mode {
  position: absolute;
  inset: 0;
  overflow: clip;
  cursor: none;
  user-select: none;
}
main {
  position: absolute;
  transform-origin: 0 0;
}
.facing {
  display: flex;
  flex-direction: column-reverse;
}
.far {
  flex-direction: column;
}
.scenes {
  --board-height: 100cqh;
  position: relative;
  flex: 1;
  container-type: size;
}
.readout {
  display: flex;
  flex-direction: column;
  align-items: start;
  align-self: start;
  gap: 0.2rem;
  max-width: 100%;
  padding: 0.3rem;
}
.long .readout {
  max-width: 50%;
}
.right .readout {
  align-items: end;
  align-self: end;
}
aside {
  max-width: 100%;
}
.boardless .readout {
  flex-flow: row wrap;
  align-content: start;
  align-self: stretch;
  min-height: 6rem;
}
.boardless header {
  flex: 1 1 14rem;
}
/* A large scene needs the height, so the prompt spreads along the edge. */
.facing:has(.middle, .many) .readout {
  max-width: 100%;
  font-size: var(--least);
}
.facing:has(.middle, .many) :deep(h1),
.in-clearing:has(.board-panel, [role='alert']) :deep(h1) {
  font-size: calc(1.15 * var(--least));
}
.facing:has(.middle) aside,
.in-clearing:has(.board-panel, [role='alert']) .readout :deep(:is(.cards, .caption)) {
  display: none;
}
.in-clearing:not(:has(.middle)) .readout {
  position: absolute;
  top: var(--clearing-y);
  left: var(--clearing-x);
  align-items: center;
  justify-content: end;
  width: var(--clearing-width);
  height: var(--clearing-height);
  padding: 0;
  /* Larger text would spill on to the models. */
  font-size: clamp(var(--least), var(--clearing-height) / 11.5, 1rem);
}
.in-clearing:not(:has(.middle, .board-panel, [role='alert'])) :deep(h1) {
  font-size: 1.15em;
}
.in-clearing.high .readout {
  justify-content: start;
}
.in-clearing:has(.board-panel) aside {
  display: none;
}

/* A panel chooses the top or the bottom of an upright board. This frame may be turned, so these rules choose instead. */
.scenes :deep(.board-panel:not(.middle)) {
  inset: auto 0 0.3rem;
}
.high .scenes :deep(.board-panel:not(.middle)) {
  inset: 0.8rem 0 auto;
}
.scenes :deep(.board-banner) {
  font-size: var(--least);
}
.high .scenes :deep(.board-banner) {
  inset: auto 0 0;
  border-radius: var(--radius);
}
.in-clearing .scenes :deep(.board-panel:not(.middle)) {
  --board-height: var(--clearing-height);
  inset: var(--clearing-y) auto auto calc(var(--clearing-x) + var(--clearing-width) / 2);
  width: max-content;
  translate: -50%;
}
.in-clearing.high .scenes :deep(.board-panel:not(.middle)) {
  top: calc(var(--clearing-y) + var(--clearing-height));
  translate: -50% -100%;
}

/* White round the board would light up the table and wash the board out. */
[data-contrast='high'] .table-mode {
  background: #000;
}
</style>
