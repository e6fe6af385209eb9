<script setup lang="ts">
import { computed } from 'vue';
import type { Area } from './paper';
import { overlap, type Tile } from './tiling';

/** Where to trim a tile, and where its neighbours lie over it. */
const { tile, at } = defineProps<{ tile: Tile; at: Area }>();

const marks = computed(() => {
  const { above, below, left, right } = tile.neighbours;
  const [middle, centre] = [at.y + at.height / 2, at.x + at.width / 2];
  const [farX, farY] = [at.x + at.width - overlap, at.y + at.height - overlap];
  const down = (x: number) => `M${x} ${at.y - 3}v${at.height + 6}`;
  const across = (y: number) => `M${at.x - 3} ${y}h${at.width + 6}`;
  const onRow = (y: number) => `translate(${centre} ${y})`;
  const onColumn = (x: number) => `translate(${x} ${middle}) rotate(-90)`;
  return [
    { neighbour: above, glue: false, line: across(at.y), place: onRow(at.y - 1) },
    { neighbour: left, glue: false, line: down(at.x), place: onColumn(at.x - 1) },
    { neighbour: below, glue: true, line: across(farY), place: onRow(farY + 6) },
    { neighbour: right, glue: true, line: down(farX), place: onColumn(farX + 6) },
  ].filter(({ neighbour }) => neighbour);
});
</script>

<template>
  <g v-for="{ neighbour, glue, line, place } in marks" :key="place">
    <path
      :d="line"
      stroke="currentColor"
      stroke-width="0.12"
      :stroke-dasharray="glue ? '2 1.5' : undefined"
    />
    <text
      class="haloed"
      :transform="place"
      font-size="2.6"
      font-weight="700"
      text-anchor="middle"
      fill="currentColor"
    >
      {{ glue ? `Glue ${neighbour} here, up to the dashed line` : `Cut, and lay over ${neighbour}` }}
    </text>
  </g>
</template>
