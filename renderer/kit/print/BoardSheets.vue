<script setup lang="ts">
import { computed } from 'vue';
import { z } from 'zod';
import { useRemembered } from '../connection/remembered';
import OneOf from '../widgets/OneOf.vue';
import AidChoices from './AidChoices.vue';
import BoardWindow from './BoardWindow.vue';
import KeyMap from './KeyMap.vue';
import { type Area, inMillimetres, usableArea, sizeOf } from './paper';
import PaperSheet from './PaperSheet.vue';
import { usePrinting } from './printing';
import TileMarks from './TileMarks.vue';
import { type Board, edgeToEdge, fitted, mostTiles, overlap, tilingOf } from './tiling';

/** Prints a board at true scale, on as many sheets as that takes, or fitted to one. */
const { board } = defineProps<{ title: string; board: Board; icons?: boolean }>();
defineSlots<{
  /** Draws in the board's true millimetres. Only the `part` is seen, at that `scale`. */
  default(props: { part: Area; scale: number }): unknown;
  /** What the board's marks mean, in a line. */
  legend(): unknown;
  /** A ruler or a note, for measuring at that scale. */
  measure(props: { scale: number }): unknown;
  choices(): unknown;
}>();

const { paper } = usePrinting();
const wanted = useRemembered('print-scale', z.enum(['true', 'fitted']), 'fitted');
const scales = [
  ['fitted', 'Fitted'],
  ['true', 'True scale'],
] as const;
const keyBand = 12;

const whole = computed(() => ({ x: 0, y: 0, width: board.width, height: board.height }));
const shrunk = computed(() => fitted(board, paper.value, keyBand));
const isFitted = computed(() => wanted.value === 'fitted' || shrunk.value.scale === 1);
const single = computed(() => (isFitted.value ? shrunk.value : edgeToEdge(board, paper.value)));
const tiling = computed(() => tilingOf(board, paper.value));
/** The board's only sheet, or else the key to its tiles. */
const first = computed(
  () => single.value ?? fitted(board, paper.value, keyBand + 14, tiling.value.landscape),
);
const sheet = computed(() => sizeOf(paper.value, first.value.landscape));
const space = computed(() => usableArea(paper.value, first.value.landscape));

const scaleName = computed(() => {
  const { scale } = first.value;
  if (!single.value) return 'Key to the sheets';
  return scale === 1 ? 'True scale' : `Scale 1 : ${(1 / scale).toFixed(2)}`;
});
const centimetres = (length: number) => Number((length / 10).toFixed(1));
const extent = computed(() => `${centimetres(board.width)} × ${centimetres(board.height)} cm`);
const placeOf = ({ width, height }: Area) => ({ ...space.value, width, height });
</script>

<template>
  <AidChoices>
    <slot name="choices" />
    <div class="field">Size <OneOf v-model="wanted" label="Size" :options="scales" /></div>
    <p class="soft">
      At true scale it is {{ extent }}.
      <template v-if="!single">It takes {{ tiling.columns }} × {{ tiling.rows }} sheets, and a key.</template>
      <template v-else-if="!isFitted"
        >It fills the sheet, and a printer may leave the very edge blank.</template
      >
    </p>
  </AidChoices>

  <p v-if="!single && tiling.tiles.length > mostTiles" class="nothing" role="alert">
    That would take {{ tiling.tiles.length }} sheets, and {{ mostTiles }} is the most. Choose larger paper, or
    fit it to one sheet.
  </p>
  <template v-else>
    <PaperSheet :title="title" :part="scaleName" :landscape="first.landscape" :icons="icons">
      <BoardWindow :sheet="sheet" :at="first.at" :part="whole" :label="title">
        <slot :part="whole" :scale="first.scale" />
        <template v-if="!single" #over><KeyMap :tiling="tiling" :placing="first" /></template>
      </BoardWindow>
      <div v-if="isFitted || !single" class="placed key" :style="inMillimetres(space)">
        <p v-if="!single" class="steps">
          <b>{{ tiling.tiles.length }} sheets make a board of {{ extent }}.</b> Check the ruler on one. Cut
          off each sheet's top and left margins where it says so. Then start at A1, and glue each sheet over
          the {{ overlap }} mm strips of those above it and to its left.
        </p>
        <div class="legend"><slot name="legend" /></div>
        <slot v-if="single" name="measure" :scale="first.scale" />
      </div>
      <template v-if="single && !isFitted" #part>
        <div class="legend">
          <slot name="legend" /><b>{{ scaleName }}</b>
        </div>
      </template>
    </PaperSheet>

    <PaperSheet
      v-for="tile in single ? [] : tiling.tiles"
      :key="tile.label"
      :title="title"
      :part="tile.label"
      :landscape="tiling.landscape"
      :icons="icons"
    >
      <BoardWindow :sheet="sheet" :at="placeOf(tile)" :part="tile" :label="`Part ${tile.label}`">
        <slot :part="tile" :scale="1" />
        <template #over><TileMarks :tile="tile" :at="placeOf(tile)" /></template>
      </BoardWindow>
      <template #part>
        <span
          >True scale, tile <b class="tile-label">{{ tile.label }}</b></span
        >
      </template>
    </PaperSheet>
  </template>
</template>

<style scoped>
.key {
  display: flex;
  flex-wrap: wrap;
  place-content: end space-between;
  align-items: center;
  gap: 1mm 4mm;
}
.steps {
  width: 100%;
  margin-bottom: 2mm;
}
.legend {
  display: flex;
  align-items: center;
  gap: 3.5mm;
  color: var(--print-ink);
  font-size: 2.8mm;
  white-space: nowrap;
}
.legend :deep(span) {
  display: flex;
  align-items: center;
  gap: 1.2mm;
}
.tile-label {
  margin-left: 2mm;
  font-size: 7mm;
}
</style>
