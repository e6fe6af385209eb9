<script setup lang="ts">
import ActionButton from '../input/ActionButton.vue';
import { useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';

/** Shown while the umpire has picked a piece up. A `keyed` board has a key for each place, and needs its top edge left clear. */
defineProps<{ name: string; keyed?: boolean }>();
const emit = defineEmits<{ cancel: [] }>();
const cancel = { ...shortcuts.cancel, run: () => emit('cancel') };
useShortcuts([cancel], { overControls: true });
</script>

<template>
  <p class="row floating-bar on-board" role="status" :class="{ keyed }">
    Click where {{ name }} should be{{ keyed ? ', or press its key' : '' }}.
    <ActionButton :action="cancel" />
  </p>
</template>

<style scoped>
.keyed {
  inset: auto auto 0.5rem 0.5rem;
  max-width: 57%;
}
</style>
