<script setup lang="ts">
import { type Action, keyName } from './actions';

/** A button for an action, with its key. The slot takes the place of the label. */
defineProps<{ action: Action }>();
</script>

<template>
  <button :aria-pressed="action.on" :disabled="action.disabled" @click="action.run()">
    <slot>{{ action.label }}</slot> <kbd v-if="action.keys">{{ keyName(action) }}</kbd>
  </button>
</template>
