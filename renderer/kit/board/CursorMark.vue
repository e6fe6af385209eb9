<script setup lang="ts">
import { boardCursor } from './board-keys';
import { type Camera, styleAt } from './viewport';

/** Shows where the arrow keys are pointing, and says it aloud. */
defineProps<{ camera: Camera }>();
</script>

<template>
  <i v-if="boardCursor" :style="styleAt(camera, boardCursor.at)" />
  <p :class="{ unseen: !boardCursor }" aria-live="polite" data-cursor>{{ boardCursor?.words }}</p>
</template>

<style scoped>
/* Dark on both sides of the light, so that it shows on any ground. */
i {
  position: absolute;
  width: 1.9rem;
  height: 1.9rem;
  border: 3px solid var(--paper);
  border-radius: 50%;
  background: radial-gradient(circle, var(--paper) 2px, var(--ink) 3px 4px, transparent 5px);
  box-shadow:
    0 0 0 2px var(--ink),
    inset 0 0 0 2px var(--ink);
  translate: -50% -50%;
  pointer-events: none;
}
p:not(.unseen) {
  position: absolute;
  inset: auto 0 var(--space-2);
  z-index: 2;
  width: fit-content;
  max-width: 90%;
  margin: auto;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.2em 0.7em;
  background: var(--veil);
  font-size: var(--text-s);
  pointer-events: none;
}
</style>
