<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import Konva from 'konva';
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import { useBoardGestures } from './board-gestures';
import { boardCursor, useBoardDescription, useZoomKeys } from './board-keys';
import CursorMark from './CursorMark.vue';
import type { Point } from './paint';
import { type Lens, type Rectangle, toBoard, Viewport } from './viewport';

/** A board that knows no rules: a painted ground, the game's layers over it, and zoom and pan if it is movable. */
const {
  size,
  paint,
  layers,
  movable,
  focus,
  frame = null,
  claims,
} = defineProps<{
  label: string;
  size: { width: number; height: number };
  /** Paints the ground at so many pixels to the board's unit. */
  paint: (scale: number) => HTMLCanvasElement;
  layers: Konva.Layer[];
  movable?: boolean;
  /** What must stay in view when the board is zoomed. */
  focus?: Point;
  /** A part of the board to zoom to, and to keep in view until the user moves the board. */
  frame?: Rectangle | null;
  /** Is offered each tap first. One that it claims is no `pick`. */
  claims?: (at: Point, event: PointerEvent) => boolean;
}>();
const emit = defineEmits<{ pick: [at: Point, shift: boolean]; hover: [at: Point | null]; moved: [] }>();
defineSlots<{ default?(over: { lens: Lens }): unknown }>();

/** The widest that the ground is painted, in pixels, however far it is zoomed. */
const finest = 4096;

const element = useTemplateRef('element');
const ground = new Konva.Image({ image: undefined, width: size.width, height: size.height });
const lens = shallowRef<Lens>();
let viewport: Viewport | undefined;
let paintedAt = 0;

function repaint(): void {
  const scale = Math.min((viewport?.stage.scaleX() ?? 1) * devicePixelRatio, finest / size.width);
  if (viewport && scale !== paintedAt) ground.image(paint((paintedAt = scale)));
}
const repaintSoon = useDebounceFn(repaint, 150);

function rescaled(): void {
  lens.value = viewport?.lens;
  emit('moved');
  if (paintedAt) void repaintSoon();
  else repaint();
}

onMounted(() => {
  viewport = new Viewport(assertDefined(element.value, 'a board'), size, movable, rescaled);
  const { stage } = viewport;
  stage.add(new Konva.Layer({ listening: false }).add(ground), ...layers);
  stage.on('mousemove', () => emit('hover', viewport?.pointer ?? null));
  stage.on('mouseleave', () => emit('hover', null));
  if (frame) viewport.frame(frame);
  else viewport.fit();
});

useBoardGestures(element, {
  tap(place, event) {
    const at = lens.value && toBoard(lens.value, place);
    if (at && !claims?.(at, event)) emit('pick', at, event.shiftKey);
  },
  pan: (x, y) => movable && viewport?.panBy(x, y),
  pinch: (factor, about) => movable && viewport?.zoomBy(factor, about),
});

const description = useBoardDescription();
if (movable) {
  useZoomKeys(() => viewport);
  watch(boardCursor, (cursor) => cursor && viewport?.reveal(cursor.at));
}

watch(
  () => JSON.stringify(frame),
  () => viewport?.frame(frame),
);

watch(
  () => String(focus),
  () => focus && viewport?.reveal(focus),
);

onBeforeUnmount(() => {
  emit('moved');
  viewport?.destroy();
  viewport = undefined;
});
</script>

<template>
  <div class="konva-board">
    <div
      ref="element"
      class="stage"
      :class="{ movable }"
      role="img"
      :aria-label="label"
      :aria-describedby="description"
    />
    <slot v-if="lens" :lens="lens" />
    <CursorMark v-if="movable && lens" :lens="lens" />
    <div v-if="movable" class="zoom" data-repeats data-over-board>
      <button
        aria-label="Zoom in"
        title="Zoom in (full stop). Shift and an arrow pans"
        @click="viewport?.zoomBy(1.5)"
      >
        +
      </button>
      <button aria-label="Zoom out" title="Zoom out (comma)" @click="viewport?.zoomBy(1 / 1.5)">−</button>
      <button aria-label="Fit: show the whole board" @click="viewport?.fit()">Fit</button>
    </div>
  </div>
</template>

<style scoped>
.konva-board,
.stage {
  position: absolute;
  inset: 0;
}
.movable {
  cursor: crosshair;
  touch-action: none;
}
.zoom {
  position: absolute;
  top: 0.5rem;
  left: 0.5rem;
  display: grid;
  gap: 0.25rem;
}
button {
  width: 2.3rem;
  padding-inline: 0;
}
</style>
