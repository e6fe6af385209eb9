<script setup lang="ts">
import type { ChoiceAction } from './own-choice';

/** The buttons at the foot of a phone. The main one comes last, under the right thumb. The slot comes first. */
defineProps<{ actions: ChoiceAction[] }>();
</script>

<template>
  <div class="row decide">
    <slot />
    <button
      v-for="{ label, primary, on, run } in actions"
      :key="label"
      :class="{ primary }"
      :aria-pressed="on"
      @click="run()"
    >
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.decide {
  gap: 0.4rem;
}
.decide > :deep(*) {
  flex: auto;
}
button {
  height: clamp(44px, 6.2dvh, 3.4rem);
  padding: 0 0.5rem;
  font-size: 1.1rem;
  line-height: 1.05;
}
</style>
