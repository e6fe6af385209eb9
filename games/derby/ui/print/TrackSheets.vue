<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { z } from 'zod';
import { baseLimits } from '../../../../protocol/calibration';
import { useRemembered } from '../../../../renderer/kit/connection/remembered';
import BoardSheets from '../../../../renderer/kit/print/BoardSheets.vue';
import { usePrinting } from '../../../../renderer/kit/print/printing';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import { laneWidth } from '../board/oval';
import { presetChoices, usePrintedPreset } from './printed-options';
import { frame } from './track-art';
import TrackArt from './TrackArt.vue';
import TrackMark from './TrackMark.vue';

const { game } = usePrinting();
const { preset, rules } = usePrintedPreset();
const { least, most } = baseLimits;
const baseSchema = z.int().min(least).max(most);
const base = useRemembered('print-base', baseSchema, 30);
const typed = ref(base.value);
const isValid = computed(() => baseSchema.safeParse(typed.value).success);
watch(typed, () => isValid.value && (base.value = typed.value));

/** The rules measure nothing, so a lane is made as wide as a base. */
const foot = computed(() => base.value / laneWidth);
const board = computed(() => ({
  width: frame.width * foot.value,
  height: frame.height * foot.value,
  clear: 0,
}));
const key = [
  { mark: { colour: 'red', number: 7 }, text: 'An extra step, if her speed card is as high' },
  { mark: { colour: 'yellow', number: 8 }, text: 'Flung outward, if her grip is lower' },
] as const;
</script>

<template>
  <BoardSheets title="The derby track" :board="board">
    <template #choices>
      <SelectField v-model="preset" label="Playing" :options="presetChoices" />
      <div class="field">
        A model's base, in mm
        <NumberStepper
          v-model="typed"
          label="A model's base, in mm"
          :least="least"
          :most="most"
          :invalid="!isValid"
        />
      </div>
      <p v-if="!isValid" class="tone-bad" role="alert">
        A base is a whole number from {{ least }} to {{ most }}.
      </p>
    </template>
    <TrackArt :foot="foot" :title="game.title" :rules="rules" />
    <template #legend>
      <span v-for="{ mark, text } in rules.marks ? key : []" :key="text">
        <svg viewBox="-1.8 -1.2 3.6 2.4" width="9mm" height="6mm" aria-hidden="true">
          <TrackMark :mark="mark" />
        </svg>
        {{ text }}
      </span>
      <span><b>P, B, J</b> Starting places</span>
    </template>
    <template #measure="{ scale }"
      ><b>A lane is {{ Number((base * scale).toFixed(1)) }} mm wide</b></template
    >
  </BoardSheets>
</template>
