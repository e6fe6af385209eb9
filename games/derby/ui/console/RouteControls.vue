<script setup lang="ts">
import type { outlookOf } from '../board/outlook';

defineProps<{ outlook: ReturnType<typeof outlookOf> }>();
const emit = defineEmits<{ accept: [] }>();
</script>

<template>
  <div class="row">
    <button class="primary" @click="emit('accept')">Skate <kbd>Enter</kbd></button>
    <div class="words">
      <p role="status">{{ outlook.detail }}</p>
      <p class="soft one-line" aria-label="Lanes">
        Lanes
        <span v-for="(step, i) in outlook.steps" :key="i" :class="{ marked: step === outlook.plan.cursor }">{{
          step.lane
        }}</span>
      </p>
      <p class="soft help">
        Or click another white cell. <kbd>←</kbd> <kbd>→</kbd> pick a step, and <kbd>↑</kbd> <kbd>↓</kbd> move
        it out or in.
        <template v-if="outlook.plan.zones.length">In a crossed cell she can be blocked.</template>
      </p>
    </div>
  </div>
</template>

<style scoped>
button {
  flex: none;
  font-size: 1.15rem;
}
.words {
  min-width: 0;
}
span {
  border-radius: 0.2em;
  padding: 0 0.2em;
}
.marked {
  background: var(--gold);
  color: var(--ink);
}
.help {
  font-size: 0.9rem;
}
@media (width < 54rem), (height < 30rem) {
  .words {
    flex: 1;
  }
  .help {
    font-size: inherit;
  }
}
</style>
