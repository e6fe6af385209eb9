<script setup lang="ts">
import { isChart } from '../../rules/chart/chart';
import type { StaticData } from '../../rules/play';
import { standardChart } from '../../rules/setup';
import type { State } from '../../rules/state';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import ChartPicture from './ChartPicture.vue';

defineProps<{ staticData?: StaticData; view?: State }>();
</script>

<template>
  <ChartPicture v-if="!staticData" :chart="standardChart" />
  <ChartPicture v-else-if="isChart(staticData.chart)" :chart="staticData.chart" :view="view" />
  <TabletopBoard v-else-if="view" :static-data="staticData" :view="view" />
</template>
