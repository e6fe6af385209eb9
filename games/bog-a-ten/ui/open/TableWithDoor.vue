<script setup lang="ts">
import type { BogATen } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import LagoonTable from '../table/LagoonTable.vue';
import DoorPanel from './DoorPanel.vue';

const play = useOpenGame<BogATen>();
</script>

<template>
  <div v-if="play.view.open && !play.outcome" class="with-door"><DoorPanel /><LagoonTable /></div>
  <LagoonTable v-else />
</template>

<style scoped>
.with-door {
  --door: calc(11 * var(--least));
  display: grid;
  grid-template: 100% / var(--door) minmax(0, 1fr);
  height: 100%;
}
.with-door > :deep(.table) {
  --board-width: calc(100vw - var(--side) - var(--door));
  /* What is fixed to the screen's edges keeps to this part of it. */
  contain: layout;
}
</style>
