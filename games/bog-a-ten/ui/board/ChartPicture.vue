<script lang="ts">
/** Games on one lagoon share one painting of it. */
const paintings = new Map<string, HTMLCanvasElement>();
const paintingsKept = 30;
</script>

<script setup lang="ts">
import { useTemplateRef, watchEffect } from 'vue';
import type { Chart } from '../../rules/chart/chart';
import { standingPoint } from '../../rules/crew';
import type { State } from '../../rules/state';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';
import { disc, fill, picture, stroke } from '../../../../renderer/kit/board/brush';
import { isOnBoard } from './layout';
import { scaleOf } from './scale';
import { paintTerrain } from './terrain';

const { chart, view } = defineProps<{ chart: Chart; view?: State }>();
const element = useTemplateRef('element');
const width = 760;

watchEffect(() => {
  const canvas = element.value?.getContext('2d');
  if (!canvas) return;
  const scale = width / chart.width;
  const key = JSON.stringify(chart);
  const painting = paintings.get(key) ?? paintTerrain(chart, scale);
  paintings.set(key, painting);
  for (const oldest of [...paintings.keys()].slice(0, -paintingsKept)) paintings.delete(oldest);
  Object.assign(canvas.canvas, { width: painting.width, height: painting.height });
  canvas.drawImage(painting, 0, 0);
  canvas.scale(scale, scale);
  for (const crew of view?.crews.filter(isOnBoard) ?? []) {
    const token = disc(standingPoint(chart, crew), 5.5 * scaleOf(chart));
    fill(canvas, token, crewColours[crew.colour]);
    stroke(canvas, token, paint.ink, 1.2 * scaleOf(chart));
    picture(canvas, emblems[crew.colour].path, standingPoint(chart, crew), 6.5 * scaleOf(chart), paint.ink);
  }
});
</script>

<template>
  <canvas ref="element" role="img" aria-label="The lagoon" />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  height: 100%;
  background: var(--deep);
  object-fit: contain;
}
</style>
