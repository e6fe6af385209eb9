<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef, watchEffect } from 'vue';
import { useDirectedBoard, useDirection } from './direction';
import { stepWithin, useBoardCursor } from '../board/board-cursor';
import type { Point } from '../board/paint';
import { type Camera, type Rectangle, styleOver, toBoard } from '../board/viewport';

/** On the Console's board: the outline of what the Table is framed on, and the dragging of a new one. */
const { camera, size } = defineProps<{ camera: Camera; size: { width: number; height: number } }>();
const direction = useDirection();

watchEffect(() => {
  const zoomed =
    Math.max((size.width * camera.scale) / camera.width, (size.height * camera.scale) / camera.height) > 1.01;
  direction.board = { camera, zoomed };
});
onBeforeUnmount(() => (direction.board = direction.tool = null));

const { pointAt } = useDirectedBoard();
useBoardCursor<Point>({
  job: () => (direction.tool === 'point' ? 'point' : null),
  start: () => toBoard(camera, { x: camera.width / 2, y: camera.height / 2 }),
  step: stepWithin(size, size.width / 50),
  show: (at) => ({ at, words: 'Enter points here.' }),
  key(key, at) {
    if (key === 'Enter') pointAt(at);
    return key === 'Enter';
  },
});

/** A drag of fewer pixels than this is taken for a slip of the hand. */
const leastDrag = 16;

const drag = shallowRef<{ from: Point; to: Point } | null>(null);
const placeOf = ({ offsetX: x, offsetY: y }: PointerEvent) => toBoard(camera, { x, y });

const dragged = computed((): Rectangle | null => {
  if (!drag.value || direction.tool !== 'frame') return null;
  const [[x, y], [toX, toY]] = [drag.value.from, drag.value.to];
  return { x: Math.min(x, toX), y: Math.min(y, toY), width: Math.abs(toX - x), height: Math.abs(toY - y) };
});
const outline = computed(() => dragged.value ?? direction.shownFrame);

function begin(event: PointerEvent): void {
  if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
  drag.value = { from: placeOf(event), to: placeOf(event) };
}

function follow(event: PointerEvent): void {
  drag.value &&= event.buttons ? { ...drag.value, to: placeOf(event) } : null;
}

function end(): void {
  const frame = dragged.value;
  drag.value = null;
  if (!frame || Math.min(frame.width, frame.height) * camera.scale < leastDrag) return;
  direction.frameBoard(frame.width >= size.width && frame.height >= size.height ? null : frame);
}
</script>

<template>
  <div v-if="outline" class="outline" :class="{ dragged }" :style="styleOver(camera, outline)" />
  <div
    v-if="direction.tool === 'frame'"
    class="glass full-size"
    @pointerdown.left.prevent="begin"
    @pointermove="follow"
    @pointerup="end"
  />
  <p v-if="direction.tool" class="row floating-bar on-board">
    <template v-if="direction.tool === 'point'"
      >Click the board to point at it on the Table, or use the arrows.</template
    >
    <template v-else>Drag over the part that the Table should show.</template>
    <button @click="direction.tool = null">
      {{ direction.tool === 'point' ? 'Done' : 'Cancel' }} <kbd>Esc</kbd>
    </button>
  </p>
</template>

<style scoped>
.outline {
  position: absolute;
  border: 2px dashed var(--brass-bright);
  box-shadow: 0 0 0 1px var(--night);
  pointer-events: none;
}
.dragged {
  box-shadow: 0 0 0 100vmax color-mix(in srgb, var(--night) 55%, transparent);
}
.glass {
  z-index: 3;
  cursor: cell;
  touch-action: none;
}
p {
  z-index: 3;
}
</style>
