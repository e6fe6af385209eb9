<script setup lang="ts">
import type { Telling } from '../../app/game-screens';

defineProps<{ telling: Telling | null }>();
</script>

<template>
  <p role="status" aria-live="off" aria-label="Caption" :class="telling && `tone-${telling.tone}`">
    {{ telling?.text }}
  </p>
</template>

<style scoped>
p {
  display: -webkit-box;
  flex: 1 1 0;
  overflow: hidden;
  padding-left: 0.8rem;
  font-size: calc(1rem * var(--growth));
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
