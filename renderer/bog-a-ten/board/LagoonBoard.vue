<script setup lang="ts">
import { watch, watchEffect } from 'vue';
import type { BogATen } from '../../../rules/bog-a-ten';
import type { Point } from '../../../rules/bog-a-ten/chart/geometry';
import { useOpenGame } from '../../app/open-game';
import KonvaBoard from '../../ui/KonvaBoard.vue';
import { Pieces } from './pieces';
import { type Plan, PlanLayer } from './plan-layer';
import { paintTerrain } from './terrain';

const {
  plan = null,
  ghost = [],
  movable,
} = defineProps<{ plan?: Plan | null; ghost?: Point[]; movable?: boolean }>();

const play = useOpenGame<BogATen>();
const { chart } = play.value.scenery;
const pieces = new Pieces(chart);
const plans = new PlanLayer(chart);
const layers = movable ? [plans.layer, pieces.layer] : [pieces.layer];

watch(
  play,
  ({ view, asking, fresh }) =>
    pieces.show(
      view,
      asking?.question.seat ?? null,
      fresh.flatMap(({ events }) => events),
    ),
  { immediate: true },
);
watchEffect(() => plans.show(plan));
watchEffect(() => plans.hover(ghost));
</script>

<template>
  <KonvaBoard
    :label="chart.name"
    :size="chart"
    :paint="(scale) => paintTerrain(chart, scale)"
    :layers="layers"
    :movable="movable"
    @moved="pieces.glides.endAll()"
  />
</template>
