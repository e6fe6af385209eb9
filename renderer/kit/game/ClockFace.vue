<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core';
import { computed, ref, watchEffect } from 'vue';
import { useHost } from '../connection/host';

const host = useHost();
const now = ref(0);
const ticker = useIntervalFn(() => (now.value = performance.now()), 250);
watchEffect(() => (host.clock?.running && host.link.is === 'up' ? ticker.resume() : ticker.pause()));

const face = computed(() => {
  if (!host.clock) return '';
  const { left, running, at } = host.clock;
  const seconds = Math.ceil(Math.max(0, left - (running ? Math.max(0, now.value - at) : 0)) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
});
</script>

<template>
  <span v-if="host.clock" role="timer"
    >{{ face }}<template v-if="!host.clock.running"> paused</template></span
  >
</template>

<style scoped>
span {
  font-variant-numeric: tabular-nums;
}
</style>
