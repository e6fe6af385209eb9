<script setup lang="ts">
import pyramid from 'game-icon:mayan-pyramid';
import { computed } from 'vue';
import { shortened } from '../../../../engine/words';
import { type Chart, exitRadius, exitsOf } from '../../rules/chart/chart';
import { distance, legsOf } from '../../rules/chart/geometry';
import type { Colour } from '../../rules/entrants';
import { idolStone } from '../../rules/turn/temple';
import type { Area } from '../../../../renderer/kit/print/paper';
import GroundPatch from './GroundPatch.vue';
import { millimetresIn } from './lagoon-board';
import StartMark from './StartMark.vue';

const { chart, part, scale } = defineProps<{
  chart: Chart;
  part: Area;
  scale: number;
  /** By start mark. */
  starters: readonly (Colour | undefined)[];
}>();

const unit = computed(() => millimetresIn(chart));
/** What is seen, in the chart's own unit, as all that follows is. */
const seen = computed(() => {
  const { value: each } = unit;
  return { x: part.x / each, y: part.y / each, width: part.width / each, height: part.height / each };
});
/** The weight of lines and patterns: about a millimetre on paper, and bolder on a board that is seen from afar. */
const pen = computed(() => {
  const onPaper = scale * unit.value;
  return Math.min(3, Math.max(0.8, (Math.max(chart.width, chart.height) * onPaper) / 420)) / onPaper;
});
const letter = computed(() => Math.max(4.2 * pen.value, 2.2));

const layers = computed(() => [
  { terrain: 'deep' as const, outlines: null },
  { terrain: 'shallows' as const, outlines: chart.shallows },
  { terrain: 'beach' as const, outlines: chart.beaches.map(({ outline }) => outline) },
  { terrain: 'island' as const, outlines: [...chart.islands, chart.temple].map(({ outline }) => outline) },
]);

const stone = computed(() => {
  const gap = Math.min(...legsOf(chart.temple.stones).map(([a, b]) => distance(a, b)));
  return Math.min(Math.max(gap * 0.42, letter.value * 0.4), letter.value * 1.3);
});
const names = computed(() =>
  chart.islands.map(({ name, centre: [x, y] }) => {
    const text = shortened(name, 32);
    const size = letter.value * Math.min(1, Math.max(0.65, 16 / text.length));
    const half = text.length * size * 0.28;
    return { text, size, x: Math.min(Math.max(x, half), chart.width - half), y: y + letter.value * 1.5 };
  }),
);
</script>

<template>
  <g :transform="`scale(${unit})`" text-anchor="middle" fill="currentColor" class="lettered">
    <GroundPatch v-for="layer in layers" :key="layer.terrain" v-bind="layer" :part="seen" :pen="pen" />

    <g
      v-for="({ centre: [x, y] }, i) in chart.islands"
      :key="i"
      :transform="`translate(${x} ${y}) scale(${letter})`"
    >
      <path d="M0-.55L.55.4H-.55Z" stroke="#fff" stroke-width="0.2" paint-order="stroke" />
    </g>
    <text
      v-for="({ text, size, x, y }, i) in names"
      :key="i"
      class="haloed"
      :transform="`translate(${x} ${y}) scale(${size / 10})`"
    >
      {{ text }}
    </text>

    <g :transform="`translate(${chart.temple.centre}) scale(${stone / 128}) translate(-256 -330)`">
      <path
        :d="pyramid"
        fill="#5d4a42"
        stroke="#fff"
        stroke-width="44"
        stroke-linejoin="round"
        paint-order="stroke"
      />
    </g>
    <polyline
      :points="chart.temple.stones.join(' ')"
      fill="none"
      stroke="currentColor"
      :stroke-width="stone / 5"
    />
    <g v-for="(at, i) in chart.temple.stones" :key="i" :transform="`translate(${at}) scale(${stone / 8})`">
      <rect
        x="-7.5"
        y="-7.5"
        width="15"
        height="15"
        rx="5"
        :fill="i + 1 === idolStone ? '#fbdc7a' : '#fff'"
        stroke="currentColor"
        :stroke-width="i + 1 === idolStone ? 1.7 : 0.7"
      />
      <text y="3.5">{{ i + 1 }}</text>
    </g>

    <StartMark
      v-for="(at, i) in chart.starts"
      :key="i"
      :number="i + 1"
      :colour="starters[i]"
      :transform="`translate(${at}) scale(${letter / 10})`"
    />

    <g v-for="(exit, n) in exitsOf(chart)" :key="`exit ${n}`" :transform="`translate(${exit})`">
      <circle :r="exitRadius" fill="#fff" stroke="#b3201f" :stroke-width="0.4 * pen" />
      <circle
        :r="exitRadius - 0.9"
        fill="none"
        stroke="#b3201f"
        stroke-width="1.8"
        pathLength="32"
        stroke-dasharray="1 1"
      />
      <text y="3.5" transform="scale(0.58)" fill="#b3201f">EXIT</text>
    </g>
  </g>
</template>

<style scoped>
.lettered {
  font: 10px var(--display);
}
</style>
