<script setup lang="ts">
import { computed } from 'vue';
import { shortened } from '../../../../../engine/words';
import { exitRadius } from '../../../rules/chart/chart';
import type { Outline, Point } from '../../../rules/chart/geometry';
import { outlinesOf } from '../../../rules/chart/limits';
import { startTurns } from '../../../rules/chart/problems';
import { write } from '../../../../../renderer/kit/board/brush';
import { VCircle, VGroup, VLine, VShape } from '../../../../../renderer/kit/board/konva';
import { drawn, placed } from '../../../../../renderer/kit/board/shapes';
import { paint, white } from '../../model/look';
import type { Editor } from './editor';
import { turnsDuringDrag } from './edits/marks';
import { outlineOf, type Part, pointOf } from './edits/parts';
import type { Gestures } from './gestures';
import TracedShape from './TracedShape.vue';

/** All that is drawn over the painted terrain. Its sizes are in pixels, each `pixel` long on the chart at this zoom. */
const { editor, gestures, pixel } = defineProps<{ editor: Editor; gestures: Gestures; pixel: number }>();
const { drawing, chart: painted, tool, selected, ruler, problems, shownProblem } = editor;
const { preview, target, pointer } = gestures;
const sketch = gestures.sketch.points;

const chart = computed(() => preview.value?.chart ?? painted.value);
const overPhoto = computed(() => drawing.value.backdrop !== null);
const hovered = computed(() => (preview.value ? null : target.value));
const settledTurns = computed(() => startTurns(painted.value));
const turns = computed(() => turnsDuringDrag(chart.value, painted.value, settledTurns.value));
const toPointer = (points: Point[]) => (pointer.value ? [...points, pointer.value.at] : points);
const severity = (blocks: boolean) => (blocks ? '#ff5d4f' : paint.brass);

const edges = computed((): Outline => {
  const { width, height } = chart.value;
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
});

/** What is being dragged is drawn flat, since painting is too slow for that. Over a photo, every coast is traced. */
const coasts = computed(() => {
  const { shallows, beaches, islands, temple } = chart.value;
  const unmoved = new Set(outlinesOf(painted.value));
  return [
    ...shallows.map((outline) => ({ outline, colour: paint.shallows })),
    ...beaches.map(({ outline }) => ({ outline, colour: paint.sand })),
    ...[...islands, temple].map(({ outline }) => ({ outline, colour: paint.jungle[3] })),
  ].flatMap((coast) => {
    if (unmoved.has(coast.outline)) return overPhoto.value ? coast : [];
    return { ...coast, fill: `${coast.colour}${overPhoto.value ? '33' : '99'}` };
  });
});

const shapeOf = (part: Part) => ({
  outline: outlineOf(chart.value, part),
  centre: pointOf(chart.value, part),
  radius: part.kind === 'exit' ? exitRadius : 13 * pixel,
});

const dot = (at: Point, radius: number, fill: string) => ({
  ...placed(at, pixel),
  radius,
  fill,
  stroke: paint.ink,
  strokeWidth: 2.4,
  fillAfterStrokeEnabled: true,
});
const handles = computed(() =>
  tool.value === 'select' ? outlineOf(chart.value, selected.value)?.map((at) => dot(at, 3, paint.paper)) : [],
);

const words = (text: string, [x, y]: Point, drop: number, colour: string, halo?: string) =>
  drawn((canvas) => {
    canvas.lineJoin = 'round';
    write(canvas, text, [x, y + drop * pixel], 14 * pixel, colour, halo);
  });

/** Each stands a little aside, so as not to hide what it is about. */
const warnings = computed(() =>
  problems.value.flatMap(({ at, blocks }): { at: Point; blocks: boolean }[] =>
    at && chart.value === painted.value ? [{ at: [at[0] + 12 * pixel, at[1] - 12 * pixel], blocks }] : [],
  ),
);
</script>

<template>
  <VGroup>
    <TracedShape :outline="edges" :colour="paint.brass" :width="1" />
    <TracedShape v-for="(coast, i) in coasts" :key="i" v-bind="coast" :width="1.2" />
    <TracedShape
      v-if="overPhoto || chart.exit !== painted.exit"
      :centre="chart.exit"
      :radius="exitRadius"
      :colour="paint.brass"
      :width="1.2"
    />
    <VShape
      v-for="({ name, centre }, i) in overPhoto ? chart.islands : []"
      :key="i"
      :config="words(shortened(name, 20), centre, 0, paint.paper, paint.ink)"
    />
    <TracedShape v-if="hovered?.part" v-bind="shapeOf(hovered.part)" :colour="white(0.8)" :width="1" />
    <TracedShape v-if="selected" v-bind="shapeOf(selected)" :colour="paint.brass" :width="2" />
    <VCircle v-for="(config, i) in handles" :key="i" :config="config" />
    <VCircle
      v-if="hovered?.handle"
      :config="dot(hovered.handle.at, 5, hovered.handle.isNew ? paint.paper : paint.brass)"
    />
    <template v-for="(at, i) in chart.starts" :key="i">
      <VCircle :config="dot(at, 9, paint.paper)" />
      <VShape :config="words(String(i + 1), at, 0.5, paint.ink)" />
      <VShape
        v-if="typeof turns[i] === 'number'"
        :config="words(turns[i].toFixed(1), at, 21, paint.paper, paint.ink)"
      />
    </template>
    <template v-for="({ at, blocks }, i) in warnings" :key="i">
      <VCircle :config="dot(at, 8, severity(blocks))" />
      <VShape :config="words('!', at, 0.5, paint.ink)" />
    </template>
    <template v-if="shownProblem?.at">
      <TracedShape
        v-for="radius in [32, 42]"
        :key="radius"
        :centre="shownProblem.at"
        :radius="radius * pixel"
        :colour="severity(shownProblem.blocks)"
        :width="3"
      />
    </template>
    <template v-if="sketch[0]">
      <VLine :config="{ points: toPointer(sketch).flat(), closed: true, fill: white(0.18) }" />
      <TracedShape :outline="toPointer(sketch)" open :colour="paint.paper" :width="2" />
      <VCircle :config="dot(sketch[0], 5, paint.brass)" />
    </template>
    <template v-if="ruler?.length">
      <TracedShape :outline="toPointer(ruler).slice(0, 2)" open :colour="paint.brass" :width="2" />
      <VCircle v-for="(end, i) in ruler" :key="i" :config="dot(end, 4, paint.brass)" />
    </template>
  </VGroup>
</template>
