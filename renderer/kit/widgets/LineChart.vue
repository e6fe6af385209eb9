<script setup lang="ts">
import { computed } from 'vue';
import { shortened } from '../../../engine/words';
import { dashes } from './dashes';

/** Running totals from 0. It has no style sheet and takes the colour of the text round it, so a report can hold it too. */
const {
  steps,
  lines,
  stepName = String,
} = defineProps<{
  label: string;
  /** What lies along the bottom: "Game", "Jam". */
  unit: string;
  steps: number;
  stepName?: (step: number) => string;
  /** A total after each step. */
  lines: { name: string; colour: string; totals: number[] }[];
}>();

const box = { left: 38, right: 470, top: 14, bottom: 236 };
const nameHeight = 17;

/** 1, 2 or 5 times a power of ten, so that there are about so many marks. */
function stride(most: number, marks: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / marks)));
  return power * ([1, 2, 5].find((each) => each * power * marks >= most) ?? 10);
}
const upTo = (most: number, by: number) =>
  Array.from({ length: Math.floor(most / by) + 1 }, (_, i) => i * by);

const levels = computed(() => {
  const most = lines.reduce((sofar, { totals }) => totals.reduce((a, b) => Math.max(a, b), sofar), 1);
  const by = stride(most, 5);
  return upTo(Math.ceil(most / by) * by, by);
});
const x = (step: number) => box.left + ((box.right - box.left) * step) / Math.max(1, steps);
const y = (total: number) => box.bottom - ((box.bottom - box.top) * total) / (levels.value.at(-1) ?? 1);

/** Each name stands at the end of its line, pushed apart from its neighbours. */
const drawn = computed(() => {
  const ends = lines
    .map((line, i) => ({ ...line, dash: dashes[i % dashes.length], last: line.totals.at(-1) ?? 0, at: 0 }))
    .sort((a, b) => b.last - a.last)
    .slice(0, 14);
  let free = box.top;
  for (const end of ends) free = (end.at = Math.max(free, y(end.last))) + nameHeight;
  free = box.bottom + 6;
  for (const end of ends.toReversed()) free = (end.at = Math.min(free, end.at)) - nameHeight;
  return ends;
});
const pointsOf = (totals: number[]) =>
  [0, ...totals].map((total, i) => `${x(i).toFixed(1)},${y(total).toFixed(1)}`).join(' ');
</script>

<template>
  <svg viewBox="0 0 680 268" width="100%" role="img" :aria-label="label" fill="currentColor" font-size="14">
    <g v-for="level in levels" :key="level">
      <line
        :x1="box.left"
        :x2="box.right"
        :y1="y(level)"
        :y2="y(level)"
        stroke="currentColor"
        opacity="0.18"
      />
      <text :x="box.left - 8" :y="y(level) + 5" text-anchor="end" opacity="0.8">{{ level }}</text>
    </g>
    <text
      v-for="step in upTo(steps, stride(steps, 12))"
      :key="step"
      :x="x(step)"
      y="260"
      text-anchor="middle"
      opacity="0.8"
    >
      {{ step ? stepName(step) : unit }}
    </text>
    <g v-for="({ name, colour, totals, dash, last, at }, i) in drawn" :key="i" :fill="colour">
      <polyline
        :points="pointsOf(totals)"
        fill="none"
        :stroke="colour"
        stroke-width="2.5"
        stroke-linejoin="round"
        :stroke-dasharray="dash"
      />
      <circle :cx="x(totals.length)" :cy="y(last)" r="4" />
      <line
        :x1="box.right + 10"
        :x2="box.right + 36"
        :y1="at"
        :y2="at"
        :stroke="colour"
        stroke-width="2.5"
        :stroke-dasharray="dash"
      />
      <text :x="box.right + 42" :y="at + 5" font-weight="700">{{ last }} {{ shortened(name, 16) }}</text>
    </g>
  </svg>
</template>
