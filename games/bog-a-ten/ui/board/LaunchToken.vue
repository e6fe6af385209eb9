<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import { VCircle, VGroup, VShape } from '../../../../renderer/kit/board/konva';
import { icon, outline } from '../../../../renderer/kit/board/shapes';
import { emblems } from '../model/emblems';
import { crewColours, paint, white } from '../model/look';
import { edged } from './tokens';

/** A steam launch from above, with its bow at the origin. Its emblem stays upright at any `heading`, which is in degrees. */
defineProps<{ colour: Colour; heading: number }>();

const hull =
  'M0 0C-2 -2.5 -4.5 -2.8 -7 -2.8L-11.2 -2.4Q-13 -2.1 -13 0Q-13 2.1 -11.2 2.4L-7 2.8C-4.5 2.8 -2 2.5 0 0Z';
const bounds = { x: -13, y: -2.8, width: 13, height: 5.6 };
</script>

<template>
  <VGroup :rotation="heading">
    <VShape :config="outline(hull, bounds, { stroke: white(0.55), strokeWidth: 1.5 })" />
    <VShape :config="outline(hull, bounds, { fill: crewColours[colour], ...edged })" />
    <VShape :config="outline(hull, bounds, { fill: paint.deck, x: -1.5, scaleX: 0.4, scaleY: 0.55 })" />
    <VCircle :config="{ x: -4.5, radius: 1, fill: paint.ink, stroke: paint.brass, strokeWidth: 0.45 }" />
    <VGroup :x="-9.4" :rotation="-heading"
      ><VShape :config="icon(emblems[colour].path, 4.2, paint.ink)"
    /></VGroup>
  </VGroup>
</template>
