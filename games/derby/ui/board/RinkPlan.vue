<script setup lang="ts">
import { computed } from 'vue';
import type { Cell } from '../../rules/track';
import EdgedLine from '../../../../renderer/kit/board/EdgedLine.vue';
import { VCircle, VGroup, VLine } from '../../../../renderer/kit/board/konva';
import { palette } from '../../../../renderer/kit/board/paint';
import { placed, unbuffered } from '../../../../renderer/kit/board/shapes';
import { computedSteady } from '../../../../renderer/kit/game/steady';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { curveThrough, middleOf, patchOf } from './oval';
import type { PlannedMove, Sign } from './planned-move';
import { rinkPaint } from './rink';

/** Where a skater can go, where she could be hit, and the route proposed. */
const { plan } = defineProps<{ plan: PlannedMove }>();

const cell = ({ distance, lane }: Cell, inset: number) => ({
  ...unbuffered,
  points: patchOf(distance, distance, lane, lane, inset).flat(),
  closed: true,
});

/** A shaded cell with a stroke across it, or two in the inner zone, where a block can be two cards. */
function threat({ distance, lane, zone }: PlannedMove['zones'][number], index: number) {
  const across = (way: number) => ({
    points: [-1, 1].flatMap((end) =>
      middleOf({ distance: distance + end * 0.42, lane: lane + end * way * 0.42 }),
    ),
    stroke: 'rgb(255 150 170 / 0.42)',
    strokeWidth: 0.11,
  });
  const shade = {
    ...cell({ distance, lane }, 0.1),
    fill: `rgb(20 0 16 / ${zone === 'inner' ? 0.45 : 0.28})`,
  };
  const lines = zone === 'inner' ? [shade, across(1), across(-1)] : [shade, across(1)];
  return lines.map((config, part) => ({ key: `${index} ${part}`, config }));
}

// These stay the same while the route is changed, and are many.
const zones = computedSteady(() => plan.zones.flatMap(threat));
const ends = computedSteady(() =>
  plan.ends.map((end) => ({
    ...cell(end, 0.2),
    fill: 'rgb(255 255 255 / 0.14)',
    stroke: '#fff',
    strokeWidth: 0.13,
  })),
);

const signFills: Record<Sign['is'], string> = { skater: '', rank: '#fff', block: '#ff9db0', gain: '#a5f0b4' };
const signs = computedSteady(() =>
  plan.signs.map((sign) => ({
    text: sign.text,
    fill: signFills[sign.is] || plan.colour,
    ...placed(middleOf(sign)),
  })),
);

const route = computed(() => {
  if (!plan.route) return null;
  const { from, steps } = plan.route;
  const notes = steps.flatMap((step, i) => [
    ...(step.bonus ? [{ text: '+1', fill: '#ffb3b0', ...placed(middleOf(step)) }] : []),
    ...(step.fling
      ? [{ text: step.fling, fill: rinkPaint.yellow, ...placed(middleOf(steps[i - 1] ?? from)) }]
      : []),
  ]);
  return { points: curveThrough([from, ...steps]), end: placed(middleOf(steps.at(-1) ?? from)), notes };
});
</script>

<template>
  <VGroup>
    <VLine v-for="{ key, config } in zones" :key="key" :config="config" />
    <VLine v-for="(config, i) in ends" :key="i" :config="config" />
    <template v-if="route">
      <EdgedLine :points="route.points" :colour="plan.colour" :width="0.34" :edge-width="0.62" />
      <!-- It is hollow, so as not to be taken for a skater. -->
      <VCircle
        :config="{ ...route.end, radius: 0.6, fill: palette.ink, stroke: plan.colour, strokeWidth: 0.3 }"
      />
      <TextPlate v-for="(note, i) in route.notes" :key="i" v-bind="note" :size="1.25" centred />
    </template>
    <TextPlate v-for="(sign, i) in signs" :key="i" v-bind="sign" :size="1.6" centred />
    <VLine
      v-if="plan.cursor"
      :config="{ ...cell(plan.cursor, 0), stroke: palette.brass, strokeWidth: 0.36 }"
    />
  </VGroup>
</template>
