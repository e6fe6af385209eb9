<script setup lang="ts">
import type { State } from '../../rules/bog-a-ten/state';

defineProps<{ view: State }>();

const phases = {
  movement: 'Movement',
  encounters: 'Encounters',
  combat: 'Combat and search',
  over: 'Game over',
};
</script>

<template>
  <p class="row">
    <b>{{ view.timeCalled && view.phase !== 'over' ? 'Last turn' : `Turn ${view.turn}` }}</b>
    <span class="soft">{{ phases[view.phase] }}</span>
  </p>
</template>

<style scoped>
p {
  align-items: baseline;
  white-space: nowrap;
}
b {
  color: var(--brass);
  font: 1.2em var(--display);
}
</style>
