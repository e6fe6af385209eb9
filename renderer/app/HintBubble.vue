<script setup lang="ts">
import bulb from 'game-icon:light-bulb';
import GameIcon from '../ui/GameIcon.vue';

defineProps<{ why: string }>();
</script>

<template>
  <div role="note" class="row hint-bubble" aria-label="Hint" aria-live="polite">
    <GameIcon class="bulb" :path="bulb" />
    <p>{{ why }}</p>
    <slot />
  </div>
</template>

<style scoped>
.hint-bubble {
  position: absolute;
  inset: auto 0 0.5rem;
  z-index: 3;
  width: fit-content;
  max-width: 92%;
  margin: auto;
  border-radius: var(--radius);
  padding: 0.45em 0.6em;
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: 1.05rem;
}

.bulb {
  color: #a86a00;
  font-size: 1.6em;
}

.hint-bubble :deep(button) {
  flex: none;
}
</style>
