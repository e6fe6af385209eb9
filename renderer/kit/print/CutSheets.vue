<script setup lang="ts" generic="Item">
import { computed } from 'vue';
import { inMillimetres, type Size, sizeOf } from './paper';
import PaperSheet from './PaperSheet.vue';
import { usePrinting } from './printing';
import { gridOf } from './tiling';

/** Lays out cards of one size, with marks to cut them by. The slot draws one. */
const { card, items } = defineProps<{ title: string; card: Size; items: Item[] }>();
const { paper } = usePrinting();

const grid = computed(() => gridOf(card, paper.value));
const size = computed(() => sizeOf(paper.value, grid.value.landscape));
const sheets = computed(() => {
  const each = grid.value.columns * grid.value.rows;
  return Array.from({ length: Math.ceil(items.length / each) }, (_, i) =>
    items.slice(i * each, (i + 1) * each),
  );
});

function placeOf(i: number) {
  const { at, columns } = grid.value;
  return { x: at.x + (i % columns) * card.width, y: at.y + Math.floor(i / columns) * card.height, ...card };
}

const marks = computed(() => {
  const { at, columns, rows } = grid.value;
  const down = (_: unknown, i: number) =>
    `M${at.x + i * card.width} ${at.y - 3}v2.4m0 ${at.height + 1.2}v2.4`;
  const across = (_: unknown, i: number) =>
    `M${at.x - 3} ${at.y + i * card.height}h2.4m${at.width + 1.2} 0h2.4`;
  return [...Array.from({ length: columns + 1 }, down), ...Array.from({ length: rows + 1 }, across)].join('');
});
</script>

<template>
  <PaperSheet
    v-for="(sheet, number) in sheets"
    :key="number"
    :title="title"
    :part="`Sheet ${number + 1}`"
    :landscape="grid.landscape"
    bare
    icons
  >
    <div v-for="(item, i) in sheet" :key="i" class="placed cut-out" :style="inMillimetres(placeOf(i))">
      <slot :item="item" />
    </div>
    <svg
      class="placed"
      :style="inMillimetres({ x: 0, y: 0, ...size })"
      :viewBox="`0 0 ${size.width} ${size.height}`"
      fill="none"
      aria-hidden="true"
    >
      <rect v-for="(_, i) in sheet" :key="i" v-bind="placeOf(i)" stroke="#d5dadd" stroke-width="0.1" />
      <path :d="marks" stroke="#000" stroke-width="0.2" />
    </svg>
  </PaperSheet>
</template>

<style scoped>
.cut-out {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  overflow: hidden;
  padding: 3mm;
}
</style>
