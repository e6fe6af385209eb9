<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import { VCircle, VGroup, VLine, VShape } from '../../../../renderer/kit/board/konva';
import { icon, outline } from '../../../../renderer/kit/board/shapes';
import { emblems } from '../model/emblems';
import { crewColours, paint, white } from '../model/look';
import { edged } from './tokens';

/** A steam launch from above, with its bow at the origin. Its emblem stays upright at any `heading`, which is in degrees. */
defineProps<{ colour: Colour; heading: number; steams?: boolean }>();

const hull =
  'M0 0C-2 -2.5 -4.5 -2.8 -7 -2.8L-11.2 -2.4Q-13 -2.1 -13 0Q-13 2.1 -11.2 2.4L-7 2.8C-4.5 2.8 -2 2.5 0 0Z';
const bounds = { x: -13, y: -2.8, width: 13, height: 5.6 };

/** B48: the wash and the smoke of a launch at full steam. */
const wash = {
  points: [-22, -6.5, -9, -4, 1.5, 0, -9, 4, -22, 6.5],
  tension: 0.3,
  stroke: white(0.9),
  strokeWidth: 1,
};
const puffs = [0, 1, 2, 3].map((i) => ({
  x: -14.5 - 3.8 * i,
  y: i % 2 ? -1 : 0.8,
  radius: 1.8 + 0.6 * i,
  fill: white(0.95 - 0.15 * i),
}));
</script>

<template>
  <VGroup :rotation="heading">
    <VGroup :visible="steams">
      <VLine :config="wash" />
      <VCircle v-for="puff in puffs" :key="puff.x" :config="puff" />
    </VGroup>
    <VShape :config="outline(hull, bounds, { stroke: white(0.55), strokeWidth: 1.5 })" />
    <VShape :config="outline(hull, bounds, { fill: crewColours[colour], ...edged })" />
    <VShape :config="outline(hull, bounds, { fill: paint.deck, x: -1.5, scaleX: 0.4, scaleY: 0.55 })" />
    <VCircle :config="{ x: -4.5, radius: 1, fill: paint.ink, stroke: paint.brass, strokeWidth: 0.45 }" />
    <VGroup :x="-9.4" :rotation="-heading"
      ><VShape :config="icon(emblems[colour].path, 4.2, paint.ink)"
    /></VGroup>
  </VGroup>
</template>
