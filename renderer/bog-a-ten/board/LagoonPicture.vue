<script setup lang="ts">
import { isChart } from '../../../rules/bog-a-ten/chart/chart';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import { standardChart } from '../../../rules/bog-a-ten/setup';
import type { State } from '../../../rules/bog-a-ten/state';
import TabletopBoard from '../tabletop/TabletopBoard.vue';
import ChartPicture from './ChartPicture.vue';

defineProps<{ scenery?: Scenery; view?: State }>();
</script>

<template>
  <ChartPicture v-if="!scenery" :chart="standardChart" />
  <ChartPicture v-else-if="isChart(scenery.chart)" :chart="scenery.chart" :view="view" />
  <TabletopBoard v-else-if="view" :scenery="scenery" :view="view" />
</template>
