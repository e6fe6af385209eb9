<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { BogATen } from '../../rules';
import type { Point } from '../../rules/chart/geometry';
import { standingPoint } from '../../rules/crew';
import { chartOf } from '../../rules/play';
import GameBoard from '../../../../renderer/kit/board/GameBoard.vue';
import { VGroup } from '../../../../renderer/kit/board/konva';
import { placed } from '../../../../renderer/kit/board/shapes';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { paint } from '../model/look';
import LagoonPieces from './LagoonPieces.vue';
import LagoonPlan from './LagoonPlan.vue';
import OpenSea from './OpenSea.vue';
import type { PlannedMove } from './planned-move';
import { scaleOf } from './scale';
import { paintTerrain } from './terrain';

const NightLayer = defineAsyncComponent(() => import('../night/NightLayer.vue'));

/** `ghost` is the route to wherever the pointer is. The other props and the events are `GameBoard`'s. */
defineProps<{ plan?: PlannedMove | null; ghost?: Point[] }>();

const play = useOpenGame<BogATen>();
const chart = chartOf(play.value.staticData);
const { night } = play.value.staticData;
const paintGround = (scale: number) =>
  paintTerrain(chart, scale, { framed: false, twist: night?.twist?.name });
const focus = computed(() => {
  const crew = play.value.view.crews[play.value.asking?.question.seat ?? -1];
  return crew && standingPoint(chart, crew);
});
</script>

<template>
  <GameBoard :label="chart.name" :play="play" :plan="plan" :size="chart" :paint="paintGround" :focus="focus">
    <template #plan="shown"><LagoonPlan :chart="chart" :plan="shown.plan" :ghost="ghost" /></template>
    <template #pieces="shown">
      <!-- The group keeps its place under the pieces while the layer loads. -->
      <VGroup v-if="night">
        <NightLayer :chart="chart" :static-data="play.staticData" :view="shown.play.view" />
      </VGroup>
      <LagoonPieces :chart="chart" :play="shown.play" :events="shown.events" :view="shown.view" />
    </template>
    <template #signs="shown">
      <TextPlate
        v-for="{ key, at } in shown.plan.signs"
        :key="key"
        v-bind="placed(at, scaleOf(chart))"
        :text="key"
        :fill="paint.paper"
        :size="5"
        centred
      />
    </template>
    <template #default="{ camera }"><OpenSea :chart="chart" :camera="camera" /></template>
  </GameBoard>
</template>
