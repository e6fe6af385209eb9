<script setup lang="ts">
import { uncalibrated } from '../../../../protocol/calibration';
import type { Point } from '../../../kit/board/paint';
import { cornerNames, useCalibrating } from './calibrating';

const { calibration, corner, change, nudge } = useCalibrating();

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
        @click="nudge(way, $event)"
      >
        {{ sign }}
      </button>
    </div>
    <div>
      <button
        :disabled="String(calibration.corners) === String(uncalibrated.corners)"
        @click="change({ corners: uncalibrated.corners })"
      >
        Put the corners back
      </button>
    </div>
  </div>
</template>
