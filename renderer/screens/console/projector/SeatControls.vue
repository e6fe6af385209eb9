<script setup lang="ts">
import { type Calibration, type Edge, edges } from '../../../../protocol/calibration';
import type { Standing } from '../../../kit/game/game-screens';
import { seatOnDisplay } from '../../../kit/table/table-mode/layout';
import OneOf from '../../../kit/widgets/OneOf.vue';

const { calibration, seats } = defineProps<{ calibration: Calibration; seats: Standing[] }>();
const emit = defineEmits<{ change: [changes: Partial<Calibration>] }>();

const names = { bottom: 'Bottom', left: 'Left', top: 'Top', right: 'Right' };
const options = edges.map((edge) => [edge, names[edge]] as const);

function sit(seat: number, edge: Edge): void {
  const length = Math.max(seat + 1, calibration.seats.length);
  emit('change', {
    seats: Array.from({ length }, (_, i) => (i === seat ? edge : (calibration.seats[i] ?? null))),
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
