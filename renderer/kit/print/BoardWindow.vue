<script setup lang="ts">
import { type Area, inMillimetres, type Size } from './paper';

/** Shows a `part` of a board `at` a place on a sheet. The `over` slot draws on it in the sheet's millimetres. */
defineProps<{ sheet: Size; at: Area; part: Area; label: string }>();
</script>

<template>
  <!-- A browser rounds an element's place to whole pixels, but not what is drawn inside one that covers the sheet. -->
  <svg class="placed" :style="inMillimetres({ x: 0, y: 0, ...sheet })" role="img" :aria-label="label">
    <g :transform="`scale(${96 / 25.4})`">
      <svg v-bind="at" :viewBox="`${part.x} ${part.y} ${part.width} ${part.height}`"><slot /></svg>
      <rect v-bind="at" fill="none" stroke="#9aa5ad" stroke-width="0.2" />
      <slot name="over" />
    </g>
  </svg>
</template>
