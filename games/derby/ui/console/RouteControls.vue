<script setup lang="ts">
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import type { Routing } from '../model/routing';

defineProps<{ route: Routing }>();
</script>

<template>
  <div class="row">
    <ActionButton class="primary" :action="route.skate" />
    <div class="words shrink">
      <p role="status">{{ route.detail }}</p>
      <div class="row soft">
        <p class="one-line" aria-label="Lanes">
          Lanes
          <span v-for="(step, i) in route.steps" :key="i" :class="{ marked: step === route.plan.cursor }">{{
            step.lane
          }}</span>
        </p>
        <i v-if="route.reason" class="one-line">{{ route.reason }}.</i>
      </div>
      <p class="soft help">
        Or click another white cell. <kbd>←</kbd> <kbd>→</kbd> pick a step, and <kbd>↑</kbd> <kbd>↓</kbd> move
        it out or in.
        <template v-if="route.plan.zones.length">In a crossed cell she can be blocked.</template>
      </p>
    </div>
  </div>
</template>

<style scoped>
button {
  flex: none;
  font-size: 1.15rem;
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
