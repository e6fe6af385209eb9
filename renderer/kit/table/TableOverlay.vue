<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useDirection } from '../direction/direction';
import CampaignSheet from './overlays/CampaignSheet.vue';
import GameSheet from './overlays/GameSheet.vue';

const RuleSheet = defineAsyncComponent(() => import('./overlays/RuleSheet.vue'));

/** What the umpire has put up in place of the game. */
const direction = useDirection();
const overlay = computed(() => direction.overlay);
</script>

<template>
  <div v-if="overlay" class="table-overlay" :class="overlay.is" :data-overlay="overlay.is">
    <RuleSheet v-if="overlay.is === 'rule'" :key="overlay.rule" :kind="overlay.kind" :rule="overlay.rule" />
    <CampaignSheet v-else-if="overlay.is === 'campaign'" :title="overlay.title" :sheet="overlay.sheet" />
    <GameSheet v-else-if="overlay.is === 'game'" />
  </div>
</template>

<style scoped>
.table-overlay {
  position: fixed;
  inset: 0;
  z-index: 9;
  background: var(--night);
  font-size: max(3.1vh, min(3.45vh, 2.76vw) * var(--growth));
  cursor: none;
  user-select: none;
}
/* Black is no light at all from a projector. */
.blank {
  background: black;
}
</style>
