<script setup lang="ts">
import bulb from 'game-icon:light-bulb';
import GameIcon from '../widgets/GameIcon.vue';

defineProps<{ why: string }>();
</script>

<template>
  <div role="note" class="row hint-bubble" aria-label="Hint" aria-live="polite">
    <GameIcon class="bulb" :path="bulb" />
    <p class="fitted" :style="{ '--letters': why.length }">{{ why }}</p>
    <slot />
  </div>
</template>

<style scoped>
/* It lies over the cards just turned, so that the board stays in sight. */
.hint-bubble {
  position: absolute;
  inset: auto 0 0;
  z-index: 3;
  min-height: 100%;
  padding: 0.2em 0.6em;
  background: var(--paper);
  color: var(--ink);
  font-size: 1.05rem;
  line-height: 1.2;
}

p {
  --most: 1.15rem;
  --beside: 3.8rem;
  flex: 1;
}

.bulb {
  color: color-mix(in srgb, var(--gold) 55%, var(--ink));
  font-size: 1.6em;
}

.hint-bubble :deep(button) {
  flex: none;
}
</style>
