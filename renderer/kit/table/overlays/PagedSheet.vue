<script setup lang="ts">
import { useIntervalFn, useMutationObserver, useResizeObserver } from '@vueuse/core';
import { computed, ref, useTemplateRef } from 'vue';
import { useDirection } from '../../direction/direction';

/** What does not fit goes on further pages. Each stays for `seconds`, until the umpire turns one. */
const { seconds } = defineProps<{ title: string; about?: string; seconds: number }>();

const direction = useDirection();
const flow = useTemplateRef('flow');
const pages = ref(1);
const waited = ref(0);
const page = computed(
  () => (((waited.value + (direction.now.turned ?? 0)) % pages.value) + pages.value) % pages.value,
);

function count(): void {
  if (flow.value) pages.value = Math.max(1, Math.round(flow.value.scrollWidth / flow.value.offsetWidth) || 1);
}
useResizeObserver(flow, count);
useMutationObserver(flow, count, { childList: true, subtree: true, characterData: true });
useIntervalFn(() => direction.now.turned === null && waited.value++, seconds * 1000);
</script>

<template>
  <section class="sheet" :aria-label="title">
    <header>
      <div class="row">
        <h1 class="one-line">{{ title }}</h1>
        <p v-if="pages > 1" class="push soft count rigid">Page {{ page + 1 }} of {{ pages }}</p>
      </div>
      <p v-if="about" class="soft one-line">{{ about }}</p>
    </header>
    <div class="window">
      <div ref="flow" class="flow" :style="{ translate: `${-100 * page}%` }"><slot /></div>
    </div>
  </section>
</template>

<style scoped>
.sheet {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.5em;
  height: 100%;
  padding: 0.7em 0;
}
header {
  margin: 0 1.5em;
  border-bottom: 0.1em solid var(--brass);
  padding-bottom: 0.35em;
}
h1 {
  color: var(--brass);
  font-size: 1.7em;
  line-height: 1.25;
}
.window {
  container-type: size;
  overflow: clip;
}
/* Each page is a column, and with its gap is exactly as wide as the screen. */
.flow {
  height: 100%;
  padding: 0 1.5em;
  column-width: 100cqw;
  column-gap: 3em;
  column-fill: auto;
}
.flow :deep(table) {
  border-collapse: collapse;
}
.flow :deep(:is(thead, tr)) {
  break-inside: avoid;
}
</style>
