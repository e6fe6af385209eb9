<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { readKey } from '../../../kit/input/keystroke';
import { arrows } from '../../../kit/board/board-keys';
import { cornerNames, useCalibrating } from './calibrating';

/** The handles that lie over the preview, one for each corner of the picture. */
const { calibration, corner, moveCorner, nudge } = useCalibrating();

const area = useTemplateRef('area');
/** The offset from the pointer to the dragged corner, so that taking hold of a corner does not move it. */
let grip: { x: number; y: number } | null = null;

function shareAt({ clientX, clientY }: PointerEvent) {
  const { x, y, width, height } = area.value?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}

function take(event: PointerEvent, taken: number): void {
  const [x, y] = calibration.value.corners[taken] ?? [0, 0];
  const at = shareAt(event);
  corner.value = taken;
  grip = { x: x - at.x, y: y - at.y };
  if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
}

function drag(event: PointerEvent): void {
  const { x, y } = shareAt(event);
  if (grip) moveCorner([x + grip.x, y + grip.y]);
}

function press(event: KeyboardEvent): void {
  const way = arrows[readKey(event)];
  if (!way) return;
  event.preventDefault();
  nudge(way, event);
}
</script>

<template>
  <div ref="area" class="full-size">
    <button
      v-for="([x, y], i) in calibration.corners"
      :key="i"
      :class="{ primary: i === corner }"
      :style="{ left: `${x * 100}%`, top: `${y * 100}%` }"
      :aria-label="`Corner ${i + 1}, ${cornerNames[i]}`"
      @focus="corner = i"
      @pointerdown="take($event, i)"
      @pointermove="drag"
      @lostpointercapture="grip = null"
      @keydown="press"
    >
      {{ i + 1 }}
    </button>
  </div>
</template>

<style scoped>
button {
  position: absolute;
  width: 1.8rem;
  height: 1.8rem;
  border: 2px solid var(--brass);
  border-radius: 50%;
  padding: 0;
  cursor: grab;
  touch-action: none;
  translate: -50% -50%;
}
</style>
