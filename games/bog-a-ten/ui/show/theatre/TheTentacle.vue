<script setup lang="ts">
import type { Point } from '../../../../../renderer/kit/board/paint';
import { along } from '../../board/layout';

/** It grows up from the origin for about two thirds of its `length`, and curls over to the right. */
const { length, skin = '#8a45b0' } = defineProps<{ length: number; skin?: string }>();

const joints = 36;
let at: Point = [0, 0];
const spine = Array.from({ length: joints + 1 }, (_, joint) => {
  const share = joint / joints;
  const bearing = -Math.PI / 2 - 0.45 * Math.sin(share * 6.5 - 0.9) + 7 * share ** 5;
  at = along(at, bearing, (length / joints) * (1.2 - 0.6 * share));
  return { at, across: bearing + Math.PI / 2, girth: 0.4 + length * 0.065 * (1 - share) };
});
const side = (reach: number) => spine.map(({ at, across, girth }) => along(at, across, girth * reach));
const band = (from: number, to: number) => `M${[...side(from), ...side(to).reverse()].join('L')}Z`;
const suckers = spine
  .filter((_, joint) => joint % 2 && joint < 31)
  .map(({ at, across, girth }) => ({ at: along(at, across, girth * 0.62), radius: girth * 0.34 }));
</script>

<template>
  <g stroke="#24103a">
    <path :d="band(-1, 1)" :fill="skin" stroke-width="0.7" />
    <path :d="band(0.2, 0.92)" fill="#dd94c4" stroke="none" />
    <path :d="band(-0.7, -0.45)" fill="#fff" opacity="0.2" stroke="none" />
    <circle
      v-for="({ at: [x, y], radius }, i) in suckers"
      :key="i"
      :cx="x"
      :cy="y"
      :r="radius"
      fill="#fbe3ee"
      stroke-width="0.3"
    />
  </g>
</template>
