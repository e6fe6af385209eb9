<script setup lang="ts">
import { computed } from 'vue';
import type { Outline, Point } from '../../../rules/chart/geometry';
import { VCircle, VGroup, VLine } from '../../../../../renderer/kit/board/konva';
import { placed } from '../../../../../renderer/kit/board/shapes';

/** An `outline`, or else a circle, drawn with a dark edge. Its `width` is in pixels at any zoom. */
const {
  outline,
  open,
  centre = [0, 0],
  radius,
} = defineProps<{
  outline?: Outline;
  open?: boolean;
  centre?: Point;
  radius?: number;
  colour: string;
  width: number;
  fill?: string;
}>();
const shape = computed(() => ({
  ...(outline ? { points: outline.flat(), closed: !open } : { ...placed(centre), radius }),
  strokeScaleEnabled: false,
  lineCap: 'round',
  lineJoin: 'round',
}));
</script>

<template>
  <VGroup>
    <component
      :is="outline ? VLine : VCircle"
      :config="{ ...shape, fill, stroke: 'rgb(0 0 0 / 0.55)', strokeWidth: width + 2 }"
    />
    <component :is="outline ? VLine : VCircle" :config="{ ...shape, stroke: colour, strokeWidth: width }" />
  </VGroup>
</template>
