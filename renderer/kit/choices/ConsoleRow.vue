<script setup lang="ts">
import ActionButton from '../input/ActionButton.vue';
import type { ChoiceAction } from './own-choice';

/** A row of large buttons under the Console's prompt, and a `note` after them. The slot comes before them. */
defineProps<{ actions: ChoiceAction[]; note?: string }>();
</script>

<template>
  <div class="row choice">
    <slot />
    <ActionButton
      v-for="action in actions"
      :key="action.label"
      :class="{ primary: action.primary }"
      :action="action"
    />
    <span v-if="note" class="soft">{{ note }}</span>
  </div>
</template>

<style scoped>
.choice {
  padding-bottom: 0.4rem;
}
button {
  flex: none;
  font-size: 1.15rem;
}
</style>
