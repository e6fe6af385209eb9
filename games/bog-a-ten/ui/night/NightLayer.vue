<script setup lang="ts">
import type { Chart } from '../../rules/chart/chart';
import { openWrecks, wreckReach } from '../../rules/night/spoils';
import type { StaticData } from '../../rules/play';
import type { State } from '../../rules/state';
import { shortened } from '../../../../engine/words';
import { VCircle, VGroup, VRect, VShape } from '../../../../renderer/kit/board/konva';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { icon, placed, unbuffered } from '../../../../renderer/kit/board/shapes';
import { computedSteady } from '../../../../renderer/kit/game/steady';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { scaleOf } from '../board/scale';
import { paint, white } from '../model/look';
import { looks, wreckIcon } from './looks';
import { strewnOn } from './strewing';

/** What a twist and the relics put on the water, under the crews. */
const { chart, staticData, view } = defineProps<{ chart: Chart; staticData: StaticData; view: State }>();
const scale = scaleOf(chart);
const { twist = null, wrecks = [] } = staticData.night ?? {};
const look = twist && looks[twist.id];

const size = (look?.strewn === 'deep' ? 10 : 7.5) * scale;
const places = look?.strewn
  ? strewnOn(
      chart,
      look.strewn,
      size,
      wrecks.map(({ at }) => at),
    )
  : [];
const strewn = places.map((at) => ({
  ...icon(look?.icon ?? '', size, look?.colour ?? paint.paper, at),
  opacity: look?.strewn === 'deep' ? 0.5 : 0.9,
}));

const shown = computedSteady(() => {
  const open = openWrecks(staticData, view);
  return wrecks.map(({ name, at }, index) => {
    const { red = 0, black = 0 } = open.find((each) => each.index === index) ?? {};
    const text = `${shortened(name, 14)} +${red + black}`;
    return { at, isOpen: red + black > 0, picture: wreckIcon(twist?.id, name), text };
  });
});
/** The sea goes on beyond the chart. */
const everywhere = boxAround([chart.width / 2, chart.height / 2], 20 * Math.max(chart.width, chart.height));
const ring = { radius: wreckReach, ...unbuffered, fill: 'rgb(4 26 42 / 0.5)', stroke: paint.paper };
</script>

<template>
  <VGroup>
    <VRect v-if="look?.wash" :config="{ ...everywhere, fill: look.wash }" />
    <VShape v-for="(config, i) in strewn" :key="i" :config="config" />
    <VGroup v-for="({ at, isOpen, picture, text }, i) in shown" :key="`wreck ${i}`" :config="placed(at)">
      <VCircle :config="{ ...ring, strokeWidth: 0.5 * scale, dash: [1.5, 1.5], visible: isOpen }" />
      <VShape :config="icon(picture, 1.25 * wreckReach, isOpen ? paint.deck : white(0.25))" />
      <TextPlate
        v-if="isOpen"
        v-bind="placed([0, wreckReach + 2 * scale], scale)"
        :text="text"
        :fill="paint.parchment"
        :size="4.6"
        centred
      />
    </VGroup>
  </VGroup>
</template>
