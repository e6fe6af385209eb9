<script setup lang="ts">
import { computed } from 'vue';
import { VGroup, VLine } from './konva';
import { palette, type Point } from './paint';

/** A coloured line over a wider dark one, so that it shows on any ground. */
const {
  points,
  cap = 'round',
  closed,
  edge = palette.ink,
} = defineProps<{
  points: readonly Point[];
  colour: string;
  width: number;
  edge?: string;
  edgeWidth: number;
  cap?: 'round' | 'butt';
  closed?: boolean;
}>();
const line = computed(() => ({ points: points.flat(), closed, lineCap: cap, lineJoin: 'round' }));
</script>

<template>
  <VGroup>
    <VLine :config="{ ...line, stroke: edge, strokeWidth: edgeWidth }" />
    <VLine :config="{ ...line, stroke: colour, strokeWidth: width }" />
  </VGroup>
</template>
