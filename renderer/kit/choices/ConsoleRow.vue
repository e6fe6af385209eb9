<script setup lang="ts">
import type { ChoiceButton } from './choice';

/** A row of large buttons under the Console's prompt, and a `note` after them. The slot comes before them. */
defineProps<{ buttons: ChoiceButton[]; note?: string }>();
</script>

<template>
  <div class="row choice">
    <slot />
    <button v-for="{ label, key, primary, run } in buttons" :key="label" :class="{ primary }" @click="run()">
      {{ label }} <kbd v-if="key">{{ key }}</kbd>
    </button>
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
