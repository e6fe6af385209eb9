<script setup lang="ts">
import type { Telling } from '../game/game-screens';

defineProps<{ telling: Telling | null }>();
</script>

<template>
  <p
    role="status"
    aria-live="off"
    aria-label="Caption"
    :class="telling && [`tone-${telling.tone}`, { long: telling.text.length > 50 }]"
  >
    {{ telling?.text }}
  </p>
</template>

<style scoped>
p {
  flex: 1 1 0;
  padding-left: 0.8rem;
  font-size: calc(1rem * var(--growth));
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
/* It takes room from the cards beside it before it takes a third line from the board. */
.long {
  flex-basis: 75%;
  font-size: 1rem;
}
</style>
