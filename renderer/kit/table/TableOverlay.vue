<script setup lang="ts">
import { computed } from 'vue';
import { useDirection } from '../direction/direction';
import CampaignSheet from './overlays/CampaignSheet.vue';
import GameSheet from './overlays/GameSheet.vue';
import RuleSheet from './overlays/RuleSheet.vue';

/** What the umpire has put up in place of the game. */
const direction = useDirection();
const cover = computed(() => direction.now.cover);
</script>

<template>
  <div v-if="cover" class="table-cover" :class="cover.is" :data-cover="cover.is">
    <RuleSheet v-if="cover.is === 'rule'" :key="cover.rule" :kind="cover.kind" :rule="cover.rule" />
    <CampaignSheet v-else-if="cover.is === 'campaign'" :title="cover.title" :sheet="cover.sheet" />
    <GameSheet v-else-if="cover.is === 'game'" />
  </div>
</template>

<style scoped>
.table-cover {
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
