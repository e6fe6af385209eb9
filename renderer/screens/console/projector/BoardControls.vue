<script setup lang="ts">
import { computed } from 'vue';
import { baseLimits, type Calibration } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import type { RealBoard } from '../../../kit/game/game-screens';
import { pictureSize, turned } from '../../../kit/table/fitting/surface';
import NumberStepper from '../../../kit/widgets/NumberStepper.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';

/** How large the board is shown, and which part of it. */
const { calibration, pixels, board } = defineProps<{
  calibration: Calibration;
  pixels: Size;
  board: RealBoard | null;
}>();
const emit = defineEmits<{ change: [changes: Partial<Calibration>]; match: [] }>();

const sizes = [
  ['fit', 'As large as fits'],
  ['true', 'True scale'],
] as const;
const inCm = ({ width, height }: Size) => `${Math.round(width / 10)} × ${Math.round(height / 10)} cm`;

const picture = computed(
  () => calibration.scale && turned(pictureSize(pixels, calibration.scale.pitch), calibration.turns),
);
const fit = computed(() => {
  if (!picture.value || !board) return null;
  const share =
    Math.min(1, picture.value.width / board.width) * Math.min(1, picture.value.height / board.height);
  return `The board is ${inCm(board)}, so ${share < 1 ? `${Math.floor(share * 100)}%` : 'all'} of it fits.`;
});

function shift(axis: 0 | 1, { target }: Event): void {
  const [across, down] = calibration.shift;
  const share = target instanceof HTMLInputElement ? target.valueAsNumber : 0.5;
  emit('change', { shift: axis === 0 ? [share, down] : [across, share] });
}

function setBase(base: number): void {
  if (Number.isInteger(base) && base >= baseLimits.least && base <= baseLimits.most) emit('change', { base });
}
</script>

<template>
  <div v-if="calibration.scale && picture" class="stack">
    <div class="row">
      <b>The board is</b>
      <OneOf
        class="push"
        label="The board is"
        :options="sizes"
        :model-value="calibration.trueScale ? 'true' : 'fit'"
        @update:model-value="emit('change', { trueScale: $event === 'true' })"
      />
    </div>
    <p role="status">The picture is {{ inCm(picture) }}. {{ calibration.trueScale ? fit : '' }}</p>
    <template v-if="calibration.trueScale && board">
      <div v-if="board.cell" class="row">
        <b>Each {{ board.cell }} is</b>
        <NumberStepper
          class="push"
          :label="`Width of a ${board.cell} in mm`"
          v-bind="baseLimits"
          :model-value="calibration.base"
          @update:model-value="setBase"
        />
        mm wide
      </div>
      <label v-for="axis in [0, 1] as const" :key="axis" class="row">
        <b>Shift {{ axis === 0 ? 'across' : 'down' }}</b>
        <input
          class="push"
          type="range"
          min="0"
          max="1"
          step="0.005"
          :value="calibration.shift[axis]"
          @input="shift(axis, $event)"
        />
      </label>
    </template>
    <p v-if="String(calibration.scale.corners) !== String(calibration.corners)" class="tone-bad" role="alert">
      The corners have moved since the scale was matched, so it is no longer true.
    </p>
    <div><button @click="emit('match')">Match it again</button></div>
  </div>
  <div v-else class="stack">
    <p>
      The board is as large as fits. Match a playing card or a ruler once, and 30 cm on the board is 30 cm on
      the table.
    </p>
    <p class="soft">If the corners need moving, do that first.</p>
    <div><button class="primary" @click="emit('match')">Match a card or a ruler</button></div>
  </div>
</template>

<style scoped>
[type='range'] {
  width: 68%;
  padding: 0;
}
</style>
