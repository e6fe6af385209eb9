<script setup lang="ts">
import DailyDeals from './DailyDeals.vue';
import SoloBar from './SoloBar.vue';
import SoloCampaigns from './SoloCampaigns.vue';
</script>

<template>
  <div class="solo-panel">
    <SoloBar />
    <SoloCampaigns />
    <DailyDeals />
  </div>
</template>

<style scoped>
.solo-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  border-radius: 0.8rem;
  padding: 0.6rem 0.8rem 0.6rem 1.2rem;
  background: var(--panel);
}

/* A row's room is kept while its buttons are on their way, so that nothing moves under the pointer. */
.solo-panel > * {
  min-height: 2.9rem;
}

.solo-panel > * > :deep(h2) {
  min-width: 7em;
  font-size: 1.3rem;
}

.solo-panel :deep(.offer) {
  display: grid;
  flex: 1 1 14rem;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  min-width: 0;
  padding-block: 0.1em 0.25em;
  text-align: left;
}

.solo-panel :deep(.offer b) {
  color: var(--brass-bright);
}
</style>
