<script setup lang="ts">
import { computed } from 'vue';
import { isChart } from '../../rules/chart/chart';
import type { Passage } from '../../rules/expedition/chart';
import type { Wreck } from '../../rules/night/relics';
import { staticDataOf } from '../../rules/night/static-data';
import { usualPreset } from '../../rules/options';
import ChartPicture from '../board/ChartPicture.vue';
import { scaleOf } from '../board/scale';
import { paint } from '../model/look';
import { looks, wreckIcon } from '../night/looks';
import { strewnOn } from '../night/strewing';

/** A lagoon as the night would find it, with its twist and its wrecks. */
const { lagoon, twist, wrecks } = defineProps<Passage & { wrecks: Wreck[] }>();

const seen = computed(() => {
  const plain = lagoon.chart();
  const { chart: twisted, night } = staticDataOf({
    ...{ chart: plain, twist, relics: { beasts: [], wrecks } },
    ...{ crews: [], options: usualPreset.options, house: null, straws: 'dealt', balls: 'dealt' },
  });
  const chart = isChart(twisted) ? twisted : plain;
  const { icon, strewn, colour = paint.paper, wash } = looks[twist];
  const [scale, sunk] = [scaleOf(chart), night?.wrecks ?? []];
  const taken = sunk.map(({ at }) => at);
  const places = strewn ? strewnOn(chart, strewn, 10 * scale, taken) : [];
  const signs = [
    ...places.map((at) => ({ at, path: icon, colour, size: 17 * scale, isWreck: false })),
    ...sunk.map(({ at, name }) => ({
      ...{ at, path: wreckIcon(twist, name) },
      ...{ colour: paint.paper, size: 24 * scale, isWreck: true },
    })),
  ];
  return { chart, wash, signs };
});
</script>

<template>
  <span class="picture" aria-hidden="true">
    <ChartPicture :chart="seen.chart" />
    <svg class="full-size" :viewBox="`0 0 ${seen.chart.width} ${seen.chart.height}`">
      <rect v-if="seen.wash" width="100%" height="100%" :fill="seen.wash" />
      <g
        v-for="({ at, path, colour, size, isWreck }, i) in seen.signs"
        :key="i"
        :transform="`translate(${at}) scale(${size / 512}) translate(-256 -256)`"
      >
        <circle v-if="isWreck" cx="256" cy="256" r="340" :fill="paint.ink" />
        <path :d="path" :fill="colour" />
      </g>
    </svg>
  </span>
</template>

<style scoped>
.picture {
  position: relative;
  display: block;
  overflow: hidden;
  aspect-ratio: 5 / 3;
  border-radius: var(--radius);
}

svg {
  width: 100%;
  height: 100%;
}
</style>
