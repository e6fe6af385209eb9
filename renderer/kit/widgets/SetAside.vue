<script setup lang="ts">
import { nextTick, ref, watch } from 'vue';
import { provideSetAside } from './set-aside';

/** Puts a page and its dialogs out of sight for a while, and brings them back as they were. */
const { when } = defineProps<{ when: boolean }>();
provideSetAside(() => when);

/** A page that has not been seen yet, as after a reload, has nothing to keep. */
const hasBeenSeen = ref(!when);
let left: { focus: Element | null; top: number } | null = null;

watch(
  () => when,
  async () => {
    if (when) left = { focus: document.activeElement, top: scrollY };
    else {
      hasBeenSeen.value = true;
      await nextTick();
      scrollTo({ top: left?.top ?? 0 });
      if (left?.focus instanceof HTMLElement) left.focus.focus({ preventScroll: true });
    }
  },
);
</script>

<template>
  <div v-if="hasBeenSeen" v-show="!when" class="set-aside"><slot /></div>
</template>

<style scoped>
.set-aside {
  display: contents;
}
</style>
