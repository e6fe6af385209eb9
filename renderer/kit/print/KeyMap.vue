<script setup lang="ts">
import { computed } from 'vue';
import { overlap, type Placing, type Tiling } from './tiling';

/** The sheets of a tiled board, drawn over a small copy of it. */
const { tiling, placing } = defineProps<{ tiling: Tiling; placing: Placing }>();

const cells = computed(() => {
  const { at, scale } = placing;
  return tiling.tiles.map(({ x, y, width, height, label, neighbours }) => ({
    label,
    x: at.x + x * scale,
    y: at.y + y * scale,
    width: (width - (neighbours.right ? overlap : 0)) * scale,
    height: (height - (neighbours.below ? overlap : 0)) * scale,
  }));
});
const size = computed(() => Math.min(6, (cells.value[0]?.width ?? 0) / 4));
</script>

<template>
  <g v-for="{ label, ...cell } in cells" :key="label">
    <rect v-bind="cell" fill="none" stroke="currentColor" stroke-width="0.25" />
    <text
      class="haloed"
      :x="cell.x + size / 4"
      :y="cell.y + size"
      :font-size="size"
      font-weight="700"
      fill="currentColor"
    >
      {{ label }}
    </text>
  </g>
</template>
