<script setup lang="ts">
import { computed } from 'vue';
import { isChart } from '../../rules/chart/chart';
import { standingPoint } from '../../rules/crew';
import { isCharted } from '../../rules/play';
import TableModeScreen from '../../../../renderer/kit/table/table-mode/TableModeScreen.vue';
import type { Point } from '../../../../renderer/kit/board/paint';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../board/BoardScenes.vue';
import CrewPanel from '../panels/CrewPanel.vue';
import { roomCaptionOf } from '../show/captions';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import { useLagoonView } from './lagoon-view';

const { play, preview } = useLagoonView();

const crew = computed(() => play.value.view.crews[play.value.asking?.question.seat ?? -1]);
const focus = computed((): Point | null => {
  const { chart } = play.value.staticData;
  if (!crew.value || !isChart(chart)) return null;
  const [x, y] = standingPoint(chart, crew.value);
  return [x / chart.width, y / chart.height];
});
</script>

<template>
  <TableModeScreen :caption="roomCaptionOf(play, play.lines)" :focus="focus">
    <template #board>
      <LagoonBoard v-if="isCharted(play.staticData)" :plan="preview" />
      <TabletopBoard
        v-else
        :static-data="play.staticData"
        :view="play.view"
        :active="play.asking?.question.seat"
      />
    </template>
    <template #facts>
      <CrewPanel
        v-if="crew && !play.view.fight"
        class="panel"
        :crew="crew"
        :static-data="play.staticData"
        active
      />
    </template>
    <template #scenes><BoardScenes audience="room" /></template>
  </TableModeScreen>
</template>

<style scoped>
.panel {
  --crew-gap: 0;
  --crew-padding: 0.1em;
  width: 16rem;
}
</style>
