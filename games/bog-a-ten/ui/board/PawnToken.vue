<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import { VCircle, VGroup, VShape } from '../../../../renderer/kit/board/konva';
import { icon } from '../../../../renderer/kit/board/shapes';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';
import { pawnRadius } from './layout';
import { edged, shadow } from './tokens';

/** The men, ashore or swimming in a lifebelt. */
defineProps<{ colour: Colour; swimming: boolean }>();
const belt = { radius: pawnRadius + 0.7, strokeWidth: 1.4 };
</script>

<template>
  <VGroup>
    <template v-if="swimming">
      <VCircle :config="{ ...belt, stroke: paint.paper }" />
      <VCircle :config="{ ...belt, stroke: '#c8242b', dash: [(Math.PI * belt.radius) / 4] }" />
    </template>
    <VCircle v-else :config="{ x: 0.3, y: 0.7, radius: pawnRadius, fill: shadow }" />
    <VCircle :config="{ radius: pawnRadius, fill: crewColours[colour], ...edged }" />
    <VShape :config="icon(emblems[colour].path, pawnRadius * 1.25, paint.ink)" />
  </VGroup>
</template>
