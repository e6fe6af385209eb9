<script setup lang="ts">
defineProps<{ path: string; label?: string }>();
</script>

<template>
  <svg viewBox="0 0 512 512" role="img" :aria-label="label" :aria-hidden="!label"><path :d="path" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1em;
  height: 1em;
  fill: currentColor;
  vertical-align: -0.12em;
}
</style>
