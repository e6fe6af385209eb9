<script setup lang="ts">
import { shapes } from './shapes';

/** A thing for a scene to put at `--x` and `--y`, `--size` wide, in its own units. Words may be written on it. */
defineProps<{ shape: keyof typeof shapes; colour?: string }>();
</script>

<template>
  <div class="prop">
    <svg viewBox="0 0 100 100" :class="shape"><path :d="shapes[shape]" :fill="colour ?? '#ffe483'" /></svg>
    <b><slot /></b>
  </div>
</template>

<style scoped>
.prop {
  position: absolute;
  bottom: calc(var(--y, 0) * var(--u));
  left: calc(var(--x, 0) * var(--u));
  display: grid;
  place-items: center;
  width: calc(var(--size, 10) * var(--u));
  color: #12101f;
  font-size: max(var(--least), var(--size, 10) * 0.42 * var(--u));
}
.prop > * {
  grid-area: 1 / 1;
  font-weight: inherit;
}
svg {
  width: 100%;
  overflow: visible;
  stroke: #12101f;
  stroke-linejoin: round;
  stroke-width: calc(0.4 * var(--u));
}
path {
  vector-effect: non-scaling-stroke;
}
.streaks {
  stroke: none;
}
</style>
