<script setup lang="ts">
import { computed } from 'vue';
import { isChart } from '../../../rules/bog-a-ten/chart/chart';
import { standingPoint } from '../../../rules/bog-a-ten/crew';
import { isCharted } from '../../../rules/bog-a-ten/play';
import FlatScreen from '../../table/flat/FlatScreen.vue';
import type { Point } from '../../ui/paint';
import LagoonBoard from '../board/LagoonBoard.vue';
import BoardScenes from '../BoardScenes.vue';
import CrewPanel from '../CrewPanel.vue';
import { useRoomPlay } from '../room-play';
import { roomCaptionOf } from '../show/captions';
import TabletopBoard from '../tabletop/TabletopBoard.vue';

const { play, plan } = useRoomPlay();

const crew = computed(() => play.value.view.crews[play.value.asking?.question.seat ?? -1]);
const focus = computed((): Point | null => {
  const { chart } = play.value.scenery;
  if (!crew.value || !isChart(chart)) return null;
  const [x, y] = standingPoint(chart, crew.value);
  return [x / chart.width, y / chart.height];
});
</script>

<template>
  <FlatScreen :caption="roomCaptionOf(play, play.lines)" :focus="focus">
    <template #board>
      <LagoonBoard v-if="isCharted(play.scenery)" :plan="plan" />
      <TabletopBoard v-else :scenery="play.scenery" :view="play.view" :active="play.asking?.question.seat" />
    </template>
    <template #facts>
      <CrewPanel v-if="crew && !play.view.fight" class="panel" :crew="crew" :scenery="play.scenery" active />
    </template>
    <template #scenes><BoardScenes audience="room" /></template>
  </FlatScreen>
</template>

<style scoped>
.panel {
  --crew-gap: 0;
  --crew-padding: 0.1em;
  width: 16rem;
}
</style>
