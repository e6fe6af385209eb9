<script setup lang="ts">
import { computed } from 'vue';
import { baseLimits } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import { gameScreens } from '../../../kit/game/catalogue';
import { pictureSize, turned } from '../../../kit/table/fitting/surface';
import NumberStepper from '../../../kit/widgets/NumberStepper.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import { useCalibrating } from './calibrating';

/** How large the board is shown, and which part of it. */
const emit = defineEmits<{ match: [] }>();
const host = useHost();
const { calibration, pixels, change } = useCalibrating();
const board = computed(() => {
  const game = host.live?.game;
  return game && gameScreens.get(game.kind)?.realBoard(game.staticData, calibration.value.base);
});

const sizes = [
  ['fit', 'As large as fits'],
  ['true', 'True scale'],
] as const;
const inCm = ({ width, height }: Size) => `${Math.round(width / 10)} × ${Math.round(height / 10)} cm`;

const picture = computed(
  () =>
    calibration.value.scale &&
    turned(pictureSize(pixels.value, calibration.value.scale.pitch), calibration.value.turns),
);
const fit = computed(() => {
  const [shown, real] = [picture.value, board.value];
  if (!shown || !real) return null;
  const share = Math.min(1, shown.width / real.width) * Math.min(1, shown.height / real.height);
  return `The board is ${inCm(real)}, so ${share < 1 ? `${Math.floor(share * 100)}%` : 'all'} of it fits.`;
});

function shift(axis: 0 | 1, { target }: Event): void {
  const [across, down] = calibration.value.shift;
  const share = target instanceof HTMLInputElement ? target.valueAsNumber : 0.5;
  void change({ shift: axis === 0 ? [share, down] : [across, share] });
}

function setBase(base: number): void {
  if (Number.isInteger(base) && base >= baseLimits.least && base <= baseLimits.most) void change({ base });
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
        @update:model-value="change({ trueScale: $event === 'true' })"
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
