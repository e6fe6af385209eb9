<script setup lang="ts">
import { computed } from 'vue';
import type { Terrain } from '../../rules/chart/chart';
import type { Outline } from '../../rules/chart/geometry';
import type { Area } from '../../../../renderer/kit/print/paper';
import { grounds, pathOf, textureOf } from './texture';

/** All of one terrain. With no outlines it lies everywhere. */
const { terrain, outlines, part, pen } = defineProps<{
  terrain: Terrain;
  outlines: Outline[] | null;
  part: Area;
  pen: number;
}>();
const ground = computed(() => grounds[terrain]);
const texture = computed(() => textureOf(terrain, outlines, part, pen));
const shores = {
  deep: { width: 0, ink: 'none' },
  shallows: { width: 0.5, ink: '#3c8ba0' },
  beach: { width: 0.9, ink: '#54421c' },
  island: { width: 0.7, ink: '#27562a' },
};
</script>

<template>
  <g stroke-linejoin="round" stroke-linecap="round">
    <!-- The fills cover the inner half of each line, so outlines that overlap read as one. -->
    <path
      v-if="outlines"
      :d="pathOf(outlines)"
      fill="none"
      :stroke="shores[terrain].ink"
      :stroke-width="shores[terrain].width * pen"
    />
    <path v-for="(outline, i) in outlines" :key="i" :d="pathOf([outline])" :fill="ground.fill" />
    <path :d="texture" fill="none" :stroke="ground.ink" :stroke-width="ground.line * pen" />
  </g>
</template>
