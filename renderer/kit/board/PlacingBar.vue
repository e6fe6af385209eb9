<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { readKey } from '../input/keystroke';

/** Shown while the umpire has picked a piece up. A `keyed` board has keys for its places, and headings along its top. */
defineProps<{ name: string; keyed?: boolean }>();
const emit = defineEmits<{ cancel: [] }>();
onKeyStroke(
  (event) => readKey(event) === 'Escape',
  () => emit('cancel'),
);
</script>

<template>
  <p class="row floating-bar on-board" role="status" :class="{ keyed }">
    Click where {{ name }} should be{{ keyed ? ', or press its key' : '' }}.
    <button @click="emit('cancel')">Cancel <kbd>Esc</kbd></button>
  </p>
</template>

<style scoped>
.keyed {
  inset: auto auto 0.5rem 0.5rem;
  max-width: 57%;
}
</style>
