<script setup lang="ts">
import type { State } from '../../rules/derby/state';
import { halfName } from '../../rules/derby/words/names';

defineProps<{ view: State }>();
</script>

<template>
  <p class="row">
    <b>Jam {{ view.number }}</b>
    <span v-if="view.phase === 'skating' && view.jam?.round">Round {{ view.jam.round }}</span>
    <span class="soft">{{ view.phase === 'over' ? 'Full time' : halfName(view.half) }}</span>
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
