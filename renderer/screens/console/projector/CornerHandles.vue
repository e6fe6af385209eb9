<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { Corners } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import { readKey } from '../../../kit/input/keystroke';
import { arrows } from '../../../kit/board/board-keys';
import { cornerNames, nudged, withCornerAt } from './corners';

/** It lies over the preview. */
const { corners, pixels } = defineProps<{ corners: Corners; pixels: Size }>();
const emit = defineEmits<{ move: [corners: Corners] }>();
const corner = defineModel<number>('corner', { required: true });

const area = useTemplateRef('area');
/** From the pointer to the corner, so that taking hold of one does not move it. */
let grip: { corner: number; x: number; y: number } | null = null;

function shareAt({ clientX, clientY }: PointerEvent) {
  const { x, y, width, height } = area.value?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  return { x: (clientX - x) / width, y: (clientY - y) / height };
}

function take(event: PointerEvent, taken: number): void {
  const [x, y] = corners[taken] ?? [0, 0];
  const at = shareAt(event);
  grip = { corner: (corner.value = taken), x: x - at.x, y: y - at.y };
  if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
}

function drag(event: PointerEvent): void {
  const { x, y } = shareAt(event);
  if (grip) emit('move', withCornerAt(corners, grip.corner, [x + grip.x, y + grip.y]));
}

function press(event: KeyboardEvent, pressed: number): void {
  const way = arrows[readKey(event)];
  if (!way) return;
  event.preventDefault();
  emit('move', nudged(corners, pressed, way, pixels, event.shiftKey));
}
</script>

<template>
  <div ref="area" class="handles">
    <button
      v-for="([x, y], i) in corners"
      :key="i"
      :class="{ primary: i === corner }"
      :style="{ left: `${x * 100}%`, top: `${y * 100}%` }"
      :aria-label="`Corner ${i + 1}, ${cornerNames[i]}`"
      @focus="corner = i"
      @pointerdown="take($event, i)"
      @pointermove="drag"
      @lostpointercapture="grip = null"
      @keydown="press($event, i)"
    >
      {{ i + 1 }}
    </button>
  </div>
</template>

<style scoped>
.handles {
  position: absolute;
  inset: 0;
}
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
