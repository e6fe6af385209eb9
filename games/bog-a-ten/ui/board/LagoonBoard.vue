<script setup lang="ts">
import { computed, watch, watchEffect } from 'vue';
import type { BogATen } from '../../rules';
import type { Point } from '../../rules/chart/geometry';
import { standingPoint } from '../../rules/crew';
import type { Event } from '../../rules/events';
import { chartOf } from '../../rules/play';
import BoardDirection from '../../../../renderer/kit/direction/BoardDirection.vue';
import { useDirectedBoard } from '../../../../renderer/kit/direction/direction';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { whenViewSettles } from '../../../../renderer/kit/board/clear-view';
import KonvaBoard from '../../../../renderer/kit/board/KonvaBoard.vue';
import { useNextFrame } from '../../../../renderer/kit/board/next-frame';
import type { Rectangle } from '../../../../renderer/kit/board/viewport';
import OpenSea from './OpenSea.vue';
import { Pieces } from './pieces';
import { type Plan, PlanLayer } from './plan-layer';
import { paintTerrain } from './terrain';

const {
  plan = null,
  ghost = [],
  movable,
  frame = null,
} = defineProps<{ plan?: Plan | null; ghost?: Point[]; movable?: boolean; frame?: Rectangle | null }>();

const play = useOpenGame<BogATen>();
const { framed, points } = useDirectedBoard();
const chart = chartOf(play.value.staticData);
const pieces = new Pieces(chart, play.value.staticData.fauna);
const plans = new PlanLayer(chart);
const layers = [plans.layer, pieces.layer, plans.signs];

const focus = computed(() => {
  const crew = play.value.view.crews[play.value.asking?.question.seat ?? -1];
  return crew && standingPoint(chart, crew);
});

const draw = useNextFrame<Event[]>((queued) => {
  pieces.show(play.value.view, play.value.asking?.question ?? null, queued.flat());
  plans.show(plan);
});
watch(play, ({ fresh }) => draw(fresh.flatMap(({ events }) => events)), { immediate: true });
watch(
  () => plan,
  () => draw([]),
);
whenViewSettles(() => pieces.placeTags());
watchEffect(() => plans.hover(ghost));
</script>

<template>
  <KonvaBoard
    v-slot="{ lens }"
    class="lagoon-board"
    :label="chart.name"
    :size="chart"
    :paint="(scale) => paintTerrain(chart, scale, { framed: false })"
    :layers="layers"
    :focus="focus"
    :frame="frame ?? framed"
    :claims="points"
    :movable="movable"
    @moved="pieces.glides.endAll()"
  >
    <OpenSea :chart="chart" :lens="lens" />
    <BoardDirection :lens="lens" :size="chart" />
  </KonvaBoard>
</template>

<style scoped>
.lagoon-board {
  isolation: isolate;
}
</style>
