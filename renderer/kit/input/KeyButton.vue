<script setup lang="ts">
import { keyName } from './actions';
import { usePress } from './card-entry';

/** A button that does what a key does in card entry, by joining the same queue. It shows that key unless `unmarked`. */
defineProps<{ of: string; unmarked?: boolean }>();
const press = usePress();
const shortNames: Record<string, string> = { Backspace: '⌫', Delete: 'Del' };
</script>

<template>
  <button @click="press(of)">
    <slot />
    <template v-if="!unmarked"
      >{{ ' ' }}<kbd>{{ shortNames[of] ?? keyName(of) }}</kbd></template
    >
  </button>
</template>
