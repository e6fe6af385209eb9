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
  return [
    above && {
      line: across(at.y),
      place: `translate(${centre} ${at.y - 1})`,
      text: `Cut, and lay over ${above}`,
    },
    left && {
      line: down(at.x),
      place: `translate(${at.x - 1} ${middle}) rotate(-90)`,
      text: `Cut, and lay over ${left}`,
    },
    below && {
      line: across(farY),
      glue: true,
      place: `translate(${centre} ${farY + 6})`,
      text: `Glue ${below} here, up to the dashed line`,
    },
    right && {
      line: down(farX),
      glue: true,
      place: `translate(${farX + 6} ${middle}) rotate(-90)`,
      text: `Glue ${right} here, up to the dashed line`,
    },
  ].filter((mark) => typeof mark === 'object' && mark !== null);
});
</script>

<template>
  <g v-for="{ line, glue, place, text } in marks" :key="text">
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
      {{ text }}
    </text>
  </g>
</template>
