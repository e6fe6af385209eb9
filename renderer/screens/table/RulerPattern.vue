<script setup lang="ts">
import { computed } from 'vue';
import { useFitted } from '../../kit/table/fitting/fitted';

/** The whole pattern is drawn in millimetres. */
const card = { width: 63, height: 88 };

const fitted = useFitted();
const size = computed(() => {
  const { width, height, perMm } = fitted.surface;
  return { width: width / (perMm ?? 1), height: height / (perMm ?? 1) };
});
const letter = computed(() => Math.min(size.value.width, size.value.height) * 0.035);
const margin = computed(() => letter.value * 2.5);

function rulerOf(room: number) {
  const length = Math.max(0, Math.min(300, Math.floor((room - 2 * margin.value) / 10)));
  const every = [1, 5, 10, 20].find((cm) => cm * 10 > letter.value * 2.2) ?? 50;
  const marks = Array.from({ length: length + 1 }, (_, cm) => ({
    at: cm * 10,
    tick: letter.value * (cm % 10 === 0 ? 1.2 : cm % 5 === 0 ? 0.8 : 0.45),
  }));
  return { length: length * 10, marks, numbers: marks.filter(({ at }) => at > 0 && at % (every * 10) === 0) };
}
const across = computed(() => rulerOf(size.value.width));
const down = computed(() => rulerOf(size.value.height));
</script>

<template>
  <svg
    :viewBox="`0 0 ${size.width} ${size.height}`"
    :font-size="letter"
    role="img"
    aria-label="Rulers and a playing card"
  >
    <g :transform="`translate(${margin} ${margin})`">
      <path :d="`M${across.length} 0H0V${down.length}`" />
      <path :d="across.marks.map(({ at, tick }) => `M${at} 0v${tick}`).join('')" />
      <path :d="down.marks.map(({ at, tick }) => `M0 ${at}h${tick}`).join('')" />
      <text v-for="{ at } in across.numbers" :key="`x${at}`" :x="at" :y="-0.8 * letter">{{ at / 10 }}</text>
      <text v-for="{ at } in down.numbers" :key="`y${at}`" :x="-1.2 * letter" :y="at">{{ at / 10 }}</text>
      <text :x="-1.2 * letter" :y="-0.8 * letter">cm</text>
    </g>
    <g :transform="`translate(${size.width / 2} ${size.height / 2})`">
      <rect :x="-card.width / 2" :y="-card.height / 2" v-bind="card" rx="3" />
      <text :y="card.height / 2 + 1.5 * letter">Lay a playing card here, or a ruler along a line</text>
    </g>
  </svg>
</template>

<style scoped>
/* The outline shows the picture's edge for a tape measure, which a dark picture would not. */
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  outline: 0.2rem solid var(--text);
  outline-offset: -0.2rem;
  background: var(--night);
}
path {
  fill: none;
  stroke: var(--text);
  stroke-width: 0.05rem;
  vector-effect: non-scaling-stroke;
}
rect {
  fill: var(--brass);
}
text {
  fill: var(--text);
  dominant-baseline: central;
  text-anchor: middle;
}
</style>
