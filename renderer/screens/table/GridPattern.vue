<script setup lang="ts">
import { computed } from 'vue';
import { useFitted } from '../../kit/table/fitting/fitted';
import { cornerOnDisplay } from '../../kit/table/fitting/surface';

/** `corner` is the display's corner that is being moved. */
defineProps<{ corner: number }>();

const fitted = useFitted();
const cells = computed(() => ({
  across: 16,
  down: Math.max(2, Math.round((16 * fitted.surface.height) / fitted.surface.width)),
}));
const marks = computed(() =>
  [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([x = 0, y = 0], i) => ({ x, y, corner: cornerOnDisplay(i, fitted.calibration) })),
);
</script>

<template>
  <div class="pattern" role="img" aria-label="A grid with numbered corners">
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">
      <path v-for="i in cells.across - 1" :key="`x${i}`" :d="`M${i / cells.across} 0v1`" />
      <path v-for="i in cells.down - 1" :key="`y${i}`" :d="`M0 ${i / cells.down}h1`" />
      <path class="faint" d="M0 0 1 1M1 0 0 1" />
      <path class="border" d="M0 0h1v1h-1z" />
    </svg>
    <b
      v-for="mark in marks"
      :key="mark.corner"
      :class="{ moving: mark.corner === corner }"
      :style="{
        left: `${mark.x * 100}%`,
        top: `${mark.y * 100}%`,
        translate: `${mark.x * -100}% ${mark.y * -100}%`,
      }"
      >{{ mark.corner + 1 }}</b
    >
    <p>Move the corners until this is a true rectangle</p>
  </div>
</template>

<style scoped>
.pattern,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.pattern {
  display: grid;
  place-items: center;
  background: var(--night);
}
path {
  fill: none;
  stroke: var(--soft);
  stroke-width: 0.07rem;
  vector-effect: non-scaling-stroke;
}
.faint {
  stroke: var(--line);
}
.border {
  stroke: var(--text);
  stroke-width: 0.4rem;
}
b {
  position: absolute;
  width: 1.5em;
  background: var(--text);
  color: var(--night);
  font: 2.4rem/1.5 var(--display);
  text-align: center;
}
.moving {
  background: var(--gold);
  color: var(--ink);
}
p {
  position: relative;
  padding: 0.3em 0.8em;
  background: var(--night);
  font: 1.6rem var(--display);
}
</style>
