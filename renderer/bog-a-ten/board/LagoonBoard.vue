<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core';
import Konva from 'konva';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { sure } from '../../../engine/refusal';
import type { BogATen } from '../../../rules/bog-a-ten';
import type { Point } from '../../../rules/bog-a-ten/chart/geometry';
import { useOpenGame } from '../../app/open-game';
import { Viewport } from '../../ui/viewport';
import { Pieces } from './pieces';
import { type Plan, PlanLayer } from './plan-layer';
import { paintTerrain } from './terrain';

const {
  plan = null,
  ghost = [],
  movable,
} = defineProps<{ plan?: Plan | null; ghost?: Point[]; movable?: boolean }>();
const emit = defineEmits<{ pick: [at: Point, shift: boolean]; hover: [at: Point | null] }>();

/** The widest that the terrain is painted, in pixels, however far it is zoomed. */
const finestTerrain = 4096;

const play = useOpenGame<BogATen>();
const { chart } = play.value.scenery;
const element = useTemplateRef('element');
const terrain = new Konva.Image({
  image: undefined,
  width: chart.width,
  height: chart.height,
  cornerRadius: 1.5,
});
const pieces = new Pieces(chart);
const plans = new PlanLayer(chart);
let viewport: Viewport | undefined;
let paintedAt = 0;

function paint(): void {
  const scale = Math.min((viewport?.stage.scaleX() ?? 1) * devicePixelRatio, finestTerrain / chart.width);
  if (scale !== paintedAt) terrain.image(paintTerrain(chart, (paintedAt = scale)));
}
const paintSoon = useDebounceFn(paint, 150);

function rescaled(): void {
  pieces.glides.endAll();
  if (paintedAt) void paintSoon();
  else paint();
}

onMounted(() => {
  viewport = new Viewport(sure(element.value, 'a board'), chart, movable, rescaled);
  const { stage } = viewport;
  stage.add(
    new Konva.Layer({ listening: false }).add(terrain),
    ...(movable ? [plans.layer] : []),
    pieces.layer,
  );
  stage.on(
    'pointerclick',
    ({ evt }) => evt.button === 0 && viewport?.pointer && emit('pick', viewport.pointer, evt.shiftKey),
  );
  stage.on('mousemove', () => emit('hover', viewport?.pointer ?? null));
  stage.on('dragstart', () => pieces.glides.endAll());
  stage.on('mouseleave', () => emit('hover', null));
  viewport.fit();
});

onBeforeUnmount(() => {
  pieces.glides.endAll();
  viewport?.destroy();
});

watch(
  play,
  ({ view, asking, fresh }) =>
    pieces.show(
      view,
      asking?.question.seat ?? null,
      fresh.flatMap(({ events }) => events),
    ),
  { immediate: true },
);
watch(
  () => plan,
  (now) => plans.show(now),
  { immediate: true },
);
watch(
  () => ghost,
  (now) => plans.hover(now),
);
</script>

<template>
  <div ref="element" class="lagoon" :class="{ movable }" role="img" :aria-label="chart.name" />
  <div v-if="movable" class="zoom">
    <button aria-label="Zoom in" @click="viewport?.zoomBy(1.5)">+</button>
    <button aria-label="Zoom out" @click="viewport?.zoomBy(1 / 1.5)">−</button>
    <button aria-label="Show the whole lagoon" @click="viewport?.fit()">Fit</button>
  </div>
</template>

<style scoped>
.lagoon {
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
