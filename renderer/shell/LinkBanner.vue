<script setup lang="ts">
import { overNetwork } from '../kit/connection/connection';
import { useHost } from '../kit/connection/host';

const host = useHost();
const wayBack = overNetwork
  ? `Open ${location.origin} to ask again.`
  : 'Use the address that Turncard gave when it started.';
</script>

<template>
  <p v-if="host.link.is === 'down'" class="banner" role="alert">
    Reconnecting to Turncard. The game is safe.
  </p>
  <p v-else-if="host.link.is === 'refused'" class="banner" role="alert">
    {{ host.link.reason }} {{ wayBack }}
  </p>
  <p v-else-if="host.status.writeFailure" class="banner" role="alert">
    Turncard cannot save, because {{ host.status.writeFailure }}. Put that right, and then try again.
  </p>
</template>

<style scoped>
.banner {
  position: fixed;
  top: 0;
  left: 50%;
  z-index: 10;
  border-radius: 0 0 var(--radius) var(--radius);
  padding: 0.6em 1.4em;
  background: var(--alarm);
  box-shadow: var(--shadow);
  font-weight: 700;
  translate: -50%;
}
</style>
