<script setup lang="ts">
import { computed } from 'vue';
import type { Chart } from '../../rules/chart/chart';
import { lengthOf, type Point } from '../../rules/chart/geometry';
import { measure } from '../../rules/words/phrases';
import { fill, stroke } from '../../../../renderer/kit/board/brush';
import EdgedLine from '../../../../renderer/kit/board/EdgedLine.vue';
import { VCircle, VGroup, VLine, VShape } from '../../../../renderer/kit/board/konva';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { drawn, placed, plateSize } from '../../../../renderer/kit/board/shapes';
import { computedSteady } from '../../../../renderer/kit/game/steady';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { paint, white } from '../model/look';
import { placeBeside } from './layout';
import type { PlannedMove } from './planned-move';
import { reachFrom } from './reach';
import { scaleOf } from './scale';

/** How far a crew can go, and the route that it would take. */
const { chart, plan, ghost = [] } = defineProps<{ chart: Chart; plan: PlannedMove; ghost?: Point[] }>();
const scale = scaleOf(chart);
const edged = { stroke: paint.ink, strokeWidth: 0.35 };
const diamond = { points: [0, -2, 2, 0, 0, 2, -2, 0], closed: true, fill: paint.brass, ...edged };

const dashed = (path: Point[], width: number, dash: number[]) => ({
  points: path.flat(),
  stroke: paint.paper,
  strokeWidth: width * scale,
  dash: dash.map((length) => length * scale),
  lineCap: 'round',
  lineJoin: 'round',
});

const start = computedSteady(() => ({ from: plan.from, range: plan.range, further: plan.further ?? 0 }));
const reach = computed(() => reachShape(start.value.range, white(0.75), white(0.14)));
const steamReach = computed(() =>
  reachShape(start.value.range + start.value.further, paint.brass, 'rgb(240 191 85 / 0.3)'),
);

function reachShape(range: number, edge: string, inside: string) {
  const outlines = reachFrom(chart, start.value.from, range);
  const path = new Path2D(outlines.map((outline) => `M${outline.join('L')}Z`).join(''));
  // The outlines overlap. Stroking them all and then wiping their insides leaves the edge of the whole.
  return drawn((canvas) => {
    canvas.lineJoin = 'round';
    stroke(canvas, path, edge, 0.8 * scale);
    canvas.globalCompositeOperation = 'destination-out';
    fill(canvas, path, paint.ink);
    canvas.globalCompositeOperation = 'source-over';
    fill(canvas, path, inside);
  });
}

const labelSize = 4.2 * scale;
const passage = computed(() => {
  if (!plan.passage || lengthOf(plan.passage.path) <= 0.1) return null;
  const { path, end, length, terrain, escapes } = plan.passage;
  const text = `${measure(chart, length)} · ${escapes ? 'exit' : terrain}`;
  const taken = [
    ...plan.signs.map(({ at }) => boxAround(at, 8 * scale)),
    ...path.map((at, i) => boxAround(at, (i === 0 ? 26 : 4) * scale)),
  ];
  const { x, y } = placeBeside(chart, taken, end, plateSize(text, labelSize));
  return { path, end, label: { text, x, y } };
});

const goalLabel = computed(() => {
  const [text, end] = [plan.goalName, plan.route.at(-1)];
  if (!text || !end) return null;
  const taken = [boxAround(plan.from, 26 * scale), boxAround(end, 4 * scale)];
  const { x, y } = placeBeside(chart, taken, end, plateSize(text, labelSize));
  return { text, x, y };
});
</script>

<template>
  <VGroup :config="{ clipX: 0, clipY: 0, clipWidth: chart.width, clipHeight: chart.height }">
    <VShape v-if="plan.further" :config="steamReach" />
    <VShape v-if="plan.range > 0" :config="reach" />
    <VLine :config="dashed(plan.route, 0.8, [2, 2])" />
    <VCircle
      v-for="(goal, i) in plan.route.slice(-1)"
      :key="i"
      :config="{ ...placed(goal, scale), radius: 1.5, fill: paint.paper, ...edged }"
    />
    <VLine v-for="(at, i) in plan.via" :key="i" :config="{ ...placed(at, scale), ...diamond }" />
    <TextPlate v-if="goalLabel" v-bind="goalLabel" :fill="paint.paper" :size="labelSize" />
    <template v-if="passage">
      <EdgedLine :points="passage.path" :colour="plan.colour" :width="1.3 * scale" :edge-width="2 * scale" />
      <VCircle
        :config="{
          ...placed(passage.end, scale),
          radius: 2.2,
          fill: plan.colour,
          stroke: paint.paper,
          strokeWidth: 0.6,
        }"
      />
      <TextPlate v-bind="passage.label" :fill="paint.paper" :size="labelSize" />
    </template>
    <VLine :config="{ ...dashed(ghost, 0.5, [1.2, 1.6]), opacity: 0.6 }" />
  </VGroup>
</template>
