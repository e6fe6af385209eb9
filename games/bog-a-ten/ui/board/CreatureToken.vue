<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import type { Picture } from '../../rules/wildlife/house-rules';
import { VCircle, VGroup, VShape } from '../../../../renderer/kit/board/konva';
import { icon } from '../../../../renderer/kit/board/shapes';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { portraits } from '../creatures/portraits';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';
import { creatureSize, edged, shadow } from './tokens';

/** The creatures of one kind, marked with the crew that they have met. `count` is null until it is known. */
defineProps<{ picture: Picture; count: number | null; prey: Colour }>();
const radius = creatureSize / 2;
</script>

<template>
  <VGroup>
    <VCircle :config="{ x: 0.3, y: 0.8, radius, fill: shadow }" />
    <VCircle :config="{ radius, fill: paint.paper, stroke: crewColours[prey], strokeWidth: 1.2 }" />
    <VShape :config="icon(portraits[picture].picture, creatureSize * 0.74, portraits[picture].colour)" />
    <VCircle
      :config="{ x: -5.2, y: -5.2, radius: 2.4, fill: crewColours[prey], ...edged, strokeWidth: 0.3 }"
    />
    <VShape :config="icon(emblems[prey].path, 3.1, paint.ink, [-5.2, -5.2])" />
    <TextPlate
      v-if="count !== 1"
      :text="count === null ? '?' : `×${count}`"
      :fill="crewColours[prey]"
      :size="4.2"
      :x="2"
      :y="2.6"
    />
  </VGroup>
</template>
