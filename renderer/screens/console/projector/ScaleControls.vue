<script setup lang="ts">
import { computed, ref } from 'vue';
import { pitchLimits } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import { guessedPitch, pictureSize } from '../../../kit/table/fitting/surface';
import type { Point } from '../../../kit/board/paint';
import NumberField from '../../../kit/widgets/NumberField.vue';
import { useCalibrating } from './calibrating';

/** Matches what the Table shows to a real card or ruler. */
const emit = defineEmits<{ done: [] }>();
const { calibration, pixels, change } = useCalibrating();

const { least, most } = pitchLimits;
const pitch = computed(() => calibration.value.scale?.pitch ?? guessedPitch(pixels.value));
const picture = computed(() => pictureSize(pixels.value, pitch.value));
const problem = ref<string | null>(null);

function match(matched: Point): void {
  const possible = matched.every((each) => each >= least && each <= most);
  problem.value = possible ? null : 'No picture is that size. Give it in centimetres.';
  if (possible)
    void change({ scale: { pitch: matched, corners: calibration.value.corners }, trueScale: true });
}
const grow = (across: number, down = across) => match([pitch.value[0] * across, pitch.value[1] * down]);

const numberIn = ({ target }: Event) => (target instanceof HTMLInputElement ? target.valueAsNumber : NaN);
const slid = (event: Event) => grow(Math.exp(numberIn(event)) / pitch.value[0]);
const measured = (side: keyof Size, centimetres: number) => {
  const factor = picture.value[side] / (centimetres * 10);
  grow(side === 'width' ? factor : 1, side === 'height' ? factor : 1);
};

const step = 1.004;
const fine = [
  ['Narrower', 1 / step, 1],
  ['Wider', step, 1],
  ['Shorter', 1, 1 / step],
  ['Taller', 1, step],
] as const;

function finish(): void {
  grow(1);
  emit('done');
}
</script>

<template>
  <div class="stack">
    <p>
      Lay a playing card (63 × 88 mm) or a ruler on the picture, and make the one in the picture the same
      size.
    </p>
    <label class="row">
      <b>Size</b>
      <input
        type="range"
        :min="Math.log(pixels.width / 5000)"
        :max="Math.log(pixels.width / 200)"
        step="0.001"
        :value="Math.log(pitch[0])"
        @input="slid"
      />
    </label>
    <div class="row">
      <button v-for="[name, across, down] in fine" :key="name" data-repeats @click="grow(across, down)">
        {{ name }}
      </button>
    </div>
    <p class="soft">A tape measure across the whole picture is more exact:</p>
    <div class="row">
      <NumberField
        step="0.1"
        aria-label="Width of the picture in cm"
        :value="(picture.width / 10).toFixed(1)"
        @enter="measured('width', $event)"
      />
      ×
      <NumberField
        step="0.1"
        aria-label="Height of the picture in cm"
        :value="(picture.height / 10).toFixed(1)"
        @enter="measured('height', $event)"
      />
      cm
      <button class="primary push" @click="finish">It matches</button>
    </div>
    <p v-if="problem" class="tone-bad" role="alert">{{ problem }}</p>
  </div>
</template>

<style scoped>
[type='range'] {
  flex: 1;
  padding: 0;
}
[type='number'] {
  width: 5.6em;
  padding-inline: 0.5em;
}
button:not(.primary) {
  flex: 1 1 auto;
}
</style>
