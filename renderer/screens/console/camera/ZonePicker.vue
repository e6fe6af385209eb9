<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import { arrows } from '../../../kit/board/board-keys';
import { useCamera } from '../../../kit/camera/camera';
import type { Zone } from '../../../kit/camera/messages';
import { readKey } from '../../../kit/input/keystroke';

/** The camera's picture, on which the zone is dragged out. */
const camera = useCamera();
const area = useTemplateRef('area');
const video = useTemplateRef('video');
const shape = ref(16 / 9);
type Corner = [x: number, y: number];
const drag = shallowRef<{ from: Corner; to: Corner } | null>(null);

/** As a share of the picture. Anything smaller is a slip of the mouse. */
const leastSide = 0.12;
const between = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

const zone = computed((): Zone => {
  if (!drag.value) return camera.zone;
  const [[x, y], [otherX, otherY]] = [drag.value.from, drag.value.to];
  return {
    left: Math.min(x, otherX),
    top: Math.min(y, otherY),
    width: Math.abs(x - otherX),
    height: Math.abs(y - otherY),
  };
});
const place = computed(() =>
  Object.fromEntries(Object.entries(zone.value).map(([side, share]) => [side, `${share * 100}%`])),
);

function cornerAt({ clientX, clientY }: PointerEvent): Corner {
  const { x, y, width, height } = area.value?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  return [between((clientX - x) / width, 0, 1), between((clientY - y) / height, 0, 1)];
}

function begin(event: PointerEvent): void {
  drag.value = { from: cornerAt(event), to: cornerAt(event) };
  area.value?.setPointerCapture(event.pointerId);
}

function finish(): void {
  if (Math.min(zone.value.width, zone.value.height) >= leastSide) camera.zone = zone.value;
  drag.value = null;
}

function press(event: KeyboardEvent): void {
  const way = arrows[readKey(event)];
  if (!way) return;
  event.preventDefault();
  const [across, down] = [way[0] * 0.02, way[1] * 0.02];
  const { left, top, width, height } = camera.zone;
  camera.zone = event.shiftKey
    ? {
        left,
        top,
        width: between(width + across, leastSide, 1 - left),
        height: between(height + down, leastSide, 1 - top),
      }
    : { left: between(left + across, 0, 1 - width), top: between(top + down, 0, 1 - height), width, height };
}

const measure = () => (shape.value = (video.value?.videoWidth || 16) / (video.value?.videoHeight || 9));
</script>

<template>
  <div
    ref="area"
    class="picture"
    :style="{ '--shape': shape }"
    role="application"
    aria-label="The zone. The arrows move it, and Shift with an arrow changes its size"
    tabindex="0"
    @pointerdown="begin"
    @pointermove="drag &&= { ...drag, to: cornerAt($event) }"
    @lostpointercapture="finish"
    @keydown="press"
  >
    <video ref="video" :srcObject.prop="camera.stream" autoplay muted playsinline @resize="measure" />
    <div class="zone" :style="place">
      <svg v-if="!drag" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon v-for="(outline, i) in camera.report?.outlines" :key="i" :points="outline.join(' ')" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  width: min(100%, 62vh * var(--shape));
  aspect-ratio: var(--shape);
  margin-inline: auto;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--night);
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}
video,
svg {
  display: block;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
.zone {
  position: absolute;
  outline: 2px solid var(--brass);
  box-shadow: 0 0 0 100vmax color-mix(in srgb, var(--night) 60%, transparent);
}
polygon {
  fill: none;
  stroke: var(--good);
  stroke-linejoin: round;
  stroke-width: 3px;
  vector-effect: non-scaling-stroke;
}
</style>
