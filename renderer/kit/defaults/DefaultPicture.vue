<script setup lang="ts">
import cards from 'game-icon:poker-hand';

defineProps<{ staticData?: unknown; view?: unknown }>();
</script>

<template>
  <svg viewBox="-277 -64 1066 640" aria-hidden="true"><path :d="cards" /></svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
  background: var(--raised);
  fill: var(--brass);
}
</style>
