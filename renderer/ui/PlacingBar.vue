<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';

/** Shown while the umpire has picked a piece up. */
defineProps<{ name: string }>();
const emit = defineEmits<{ cancel: [] }>();
onKeyStroke('Escape', () => emit('cancel'));
</script>

<template>
  <p class="row">
    Click where {{ name }} should be. <button @click="emit('cancel')">Cancel <kbd>Esc</kbd></button>
  </p>
</template>

<style scoped>
p {
  position: absolute;
  inset: 0.5rem 0 auto;
  z-index: 2;
  width: fit-content;
  margin: auto;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.3rem 0.4rem 0.3rem 1rem;
  background: var(--scrim);
  pointer-events: none;
}
button {
  pointer-events: auto;
}
</style>
