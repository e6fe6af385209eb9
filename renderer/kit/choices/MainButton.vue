<script setup lang="ts">
import type { Action } from '../input/actions';

/** A phone's one gold button. It stays under the thumb, however much else has to be scrolled. */
defineProps<{ action: Action; detail?: string }>();
</script>

<template>
  <button class="primary main" @click="action.run()">
    <span class="one-line">{{ action.label }}</span>
    <small v-if="detail">{{ detail }}</small>
  </button>
</template>

<style scoped>
/* It has room for two lines of detail, so that the map does not shift under a finger when the words change. */
.main {
  position: sticky;
  bottom: 0.3rem;
  flex-direction: column;
  gap: 0;
  min-height: 4.1rem;
  padding: 0.15rem 0.6rem;
  font-size: 1.25rem;
  line-height: 1.15;
}

span {
  max-width: 100%;
}

small {
  font-size: 0.88rem;
  font-weight: 500;
  line-height: 1.1;
}
</style>
