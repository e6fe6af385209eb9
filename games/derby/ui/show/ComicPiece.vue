<script setup lang="ts">
import type { Piece } from './scenes';
import type { Script } from './scripts';
import { confetti, shapes } from './shapes';
import SkaterFigure from './SkaterFigure.vue';

const { piece } = defineProps<{ piece: Piece; script: Script }>();
const [x, y, size] = piece.at;
</script>

<template>
  <div class="piece" :style="[{ '--x': x, '--y': y, '--size': size }, piece.style ?? {}]">
    <SkaterFigure v-if="'figure' in piece" :figure="piece.figure" :kit="script[piece.figure.who]" />
    <template v-else-if="'shape' in piece">
      <svg viewBox="0 0 100 100" :class="{ outlined: piece.shape !== 'streaks' }">
        <path :d="shapes[piece.shape]" :fill="piece.colour ?? '#ffe483'" />
      </svg>
      <span>{{ piece.words }}</span>
    </template>
    <template v-else-if="'group' in piece">
      <ComicPiece v-for="(each, i) in piece.group" :key="i" :piece="each" :script="script" />
    </template>
    <svg v-else viewBox="0 0 600 300">
      <path v-for="(scraps, colour) in confetti" :key="colour" :d="scraps" :fill="colour" />
    </svg>
  </div>
</template>

<style scoped>
.piece {
  position: absolute;
  bottom: calc(var(--y) * var(--u));
  left: calc(var(--x) * var(--u));
  display: grid;
  place-items: center;
  width: calc(var(--size) * var(--u));
  color: #12101f;
  font-size: max(var(--least), var(--lettering, var(--size) * 0.42) * var(--u));
}

svg,
span {
  grid-area: 1 / 1;
}

svg {
  width: 100%;
  overflow: visible;
}

.outlined path {
  stroke: #12101f;
  stroke-linejoin: round;
  stroke-width: calc(0.4 * var(--u));
  vector-effect: non-scaling-stroke;
}
</style>
