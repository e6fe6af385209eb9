<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import Konva from 'konva';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { sure } from '../../engine/refusal';
import type { Point } from './paint';
import { Viewport } from './viewport';

/** A board that knows no rules: a painted ground, the game's layers over it, and zoom and pan if it is movable. */
const { size, paint, layers, movable, focus } = defineProps<{
  label: string;
  size: { width: number; height: number };
  /** Paints the ground at so many pixels to the board's unit. */
  paint: (scale: number) => HTMLCanvasElement;
  layers: Konva.Layer[];
  movable?: boolean;
  /** What must stay in view when the board is zoomed. */
  focus?: Point;
}>();
const emit = defineEmits<{ pick: [at: Point, shift: boolean]; hover: [at: Point | null]; moved: [] }>();

/** The widest that the ground is painted, in pixels, however far it is zoomed. */
const finest = 4096;

const element = useTemplateRef('element');
const ground = new Konva.Image({ image: undefined, width: size.width, height: size.height });
let viewport: Viewport | undefined;
let paintedAt = 0;

function repaint(): void {
  const scale = Math.min((viewport?.stage.scaleX() ?? 1) * devicePixelRatio, finest / size.width);
  if (scale !== paintedAt) ground.image(paint((paintedAt = scale)));
}
const repaintSoon = useDebounceFn(repaint, 150);

function rescaled(): void {
  emit('moved');
  if (paintedAt) void repaintSoon();
  else repaint();
}

onMounted(() => {
  viewport = new Viewport(sure(element.value, 'a board'), size, movable, rescaled);
  const { stage } = viewport;
  stage.add(new Konva.Layer({ listening: false }).add(ground), ...layers);
  stage.on(
    'pointerclick',
    ({ evt }) => evt.button === 0 && viewport?.pointer && emit('pick', viewport.pointer, evt.shiftKey),
  );
  stage.on('mousemove', () => emit('hover', viewport?.pointer ?? null));
  stage.on('mouseleave', () => emit('hover', null));
  stage.on('dragstart', () => emit('moved'));
  viewport.fit();
});

watch(
  () => String(focus),
  () => focus && viewport?.reveal(focus),
);

onBeforeUnmount(() => {
  emit('moved');
  viewport?.destroy();
});
</script>

<template>
  <div class="konva-board">
    <div ref="element" class="stage" :class="{ movable }" role="img" :aria-label="label" />
    <div v-if="movable" class="zoom">
      <button aria-label="Zoom in" @click="viewport?.zoomBy(1.5)">+</button>
      <button aria-label="Zoom out" @click="viewport?.zoomBy(1 / 1.5)">−</button>
      <button aria-label="Show the whole board" @click="viewport?.fit()">Fit</button>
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
