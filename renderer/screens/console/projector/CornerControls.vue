<script setup lang="ts">
import { type Calibration, uncalibrated } from '../../../../protocol/calibration';
import type { Size } from '../../../../protocol/displays';
import type { Point } from '../../../kit/board/paint';
import { cornerNames, nudged } from './corners';

defineProps<{ calibration: Calibration; pixels: Size; corner: number }>();
defineEmits<{ change: [changes: Partial<Calibration>] }>();

const ways: [name: string, sign: string, way: Point][] = [
  ['left', '←', [-1, 0]],
  ['up', '↑', [0, -1]],
  ['down', '↓', [0, 1]],
  ['right', '→', [1, 0]],
];
</script>

<template>
  <div class="stack">
    <p>
      If the projector is at an angle, drag the corners in the preview until the grid in the room is a true
      rectangle.
    </p>
    <p class="soft">
      The arrow keys move the corner that you last took by a pixel, and with <kbd>Shift</kbd> by ten.
    </p>
    <div class="row">
      <b>Corner {{ corner + 1 }}, {{ cornerNames[corner] }}</b>
      <button
        v-for="([name, sign, way], i) in ways"
        :key="name"
        data-repeats
        :class="{ push: i === 0 }"
        :aria-label="`Nudge ${name}`"
        @click="
          $emit('change', { corners: nudged(calibration.corners, corner, way, pixels, $event.shiftKey) })
        "
      >
        {{ sign }}
      </button>
    </div>
    <div>
      <button
        :disabled="String(calibration.corners) === String(uncalibrated.corners)"
        @click="$emit('change', { corners: uncalibrated.corners })"
      >
        Put the corners back
      </button>
    </div>
  </div>
</template>
