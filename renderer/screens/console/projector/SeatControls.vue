<script setup lang="ts">
import { computed } from 'vue';
import { type Edge, edges } from '../../../../protocol/calibration';
import { useHost } from '../../../kit/connection/host';
import { standingIn } from '../../../kit/game/catalogue';
import { seatOnDisplay } from '../../../kit/table/table-mode/layout';
import OneOf from '../../../kit/widgets/OneOf.vue';
import { useCalibrating } from './calibrating';

const host = useHost();
const { calibration, change } = useCalibrating();
const seats = computed(() => (host.live ? standingIn(host.live) : []));

const names = { bottom: 'Bottom', left: 'Left', top: 'Top', right: 'Right' };
const options = edges.map((edge) => [edge, names[edge]] as const);

function sit(seat: number, edge: Edge): void {
  const length = Math.max(seat + 1, calibration.value.seats.length);
  void change({
    seats: Array.from({ length }, (_, i) => (i === seat ? edge : (calibration.value.seats[i] ?? null))),
  });
}
</script>

<template>
  <div class="stack">
    <p v-if="seats.length">Put each name at the edge where that player sits.</p>
    <p v-else class="soft">Once a game is open, say here which edge each player sits at.</p>
    <div v-for="({ name, colour }, seat) in seats" :key="seat" class="row">
      <b class="one-line" :style="{ color: colour }"
        ><bdi>{{ name }}</bdi></b
      >
      <OneOf
        class="push"
        :label="`${name} sits at`"
        :options="options"
        :model-value="seatOnDisplay(seat, seats.length, calibration)"
        @update:model-value="sit(seat, $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.stack {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4em;
}
</style>
