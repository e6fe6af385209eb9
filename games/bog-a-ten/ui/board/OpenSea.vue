<script setup lang="ts">
import { useId } from 'vue';
import type { Chart } from '../../rules/chart/chart';
import type { Camera } from '../../../../renderer/kit/board/viewport';
import { paint, white } from '../model/look';
import { scaleOf } from './scale';
import { rhumbsOf } from './terrain';

/** The sea beyond the map, out to the edges of the board's place on the screen, and the chart's border round it all. */
const { chart } = defineProps<{ chart: Chart; camera: Camera }>();

const units = scaleOf(chart);
const rhumbs = rhumbsOf(chart);
const waves = useId();
</script>

<template>
  <svg class="sea" aria-hidden="true" fill="none" :style="{ '--water': paint.deep[1] }">
    <pattern :id="waves" width="23" height="34" patternUnits="userSpaceOnUse">
      <path
        d="M2 6q1 1.2 2 0q1 1.2 2 0q1 1.2 2 0M13 23q1 1.2 2 0q1 1.2 2 0q1 1.2 2 0"
        :stroke="white(0.17)"
        stroke-width="0.28"
      />
    </pattern>
    <g :transform="`translate(${camera.x} ${camera.y}) scale(${camera.scale * units})`">
      <rect x="-900" y="-900" width="2100" height="2100" :fill="`url(#${waves})`" />
      <path :d="rhumbs" :stroke="paint.rhumb" stroke-width="0.2" />
      <!-- No launch may sail beyond this line. -->
      <rect
        :width="chart.width / units"
        :height="chart.height / units"
        :stroke="white(0.3)"
        stroke-width="0.6"
        stroke-dasharray="2 2"
      />
    </g>
  </svg>
  <div class="border" :style="{ '--dark': paint.sepia, '--light': paint.wetSand }">
    <i v-for="side in ['left', 'right', 'top', 'bottom']" :key="side" :class="`${side}-edge`" />
  </div>
</template>

<style scoped>
.sea,
.border {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  pointer-events: none;
}
.sea {
  z-index: -1;
  background: var(--water);
}
/* What the ground's filter in base.css makes of the same water. */
[data-contrast='high'] .sea {
  background: #00244d;
}
/* Each edge is a thin layer of its own. One layer for all four would be blended over most of the board at every frame. */
.border i {
  --rule: calc(max(2px, 0.45vh) + 2px);
  position: absolute;
  border: 1px solid var(--light);
  background: repeating-linear-gradient(var(--along), var(--light) 0 4vh, var(--dark) 0 8vh);
  will-change: transform;
}
.left-edge,
.right-edge {
  --along: 180deg;
  inset-block: 0;
  width: var(--rule);
}
.top-edge,
.bottom-edge {
  --along: 90deg;
  inset-inline: 0;
  height: var(--rule);
}
.right-edge {
  right: 0;
}
.bottom-edge {
  bottom: 0;
}
/* At true scale the picture ends where the real table does. */
.table-mode .border {
  display: none;
}
</style>
