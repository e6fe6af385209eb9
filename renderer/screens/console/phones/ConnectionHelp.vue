<script setup lang="ts">
import type { NetworkStatus } from '../../../../protocol/network';

defineProps<{ network: NetworkStatus }>();
</script>

<template>
  <details>
    <summary>A phone cannot connect</summary>
    <p v-if="network.reached">
      Something has reached Turncard from the network, so the trouble is likely to be with that one phone.
    </p>
    <p v-else>Nothing has reached Turncard from the network yet.</p>
    <ol>
      <li>Put the phone on the same Wi-Fi as this computer. Turn off its mobile data and any VPN.</li>
      <li v-if="network.addresses.length > 1">
        Choose another of this computer's addresses above, and scan again.
      </li>
      <li>
        Allow Turncard through this computer's firewall, on port {{ network.port }}. On Windows, mark the
        network as private.
      </li>
      <li>
        A pub's or a hall's guest Wi-Fi often keeps its devices apart. Turn on one phone's hotspot, and have
        this computer and the other phones join that. It needs no mobile data.
      </li>
      <li>The game never has to wait: you can answer for anyone here.</li>
    </ol>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  color: var(--brass-bright);
  cursor: pointer;
}

p,
ol {
  margin-top: 0.4rem;
}
</style>
