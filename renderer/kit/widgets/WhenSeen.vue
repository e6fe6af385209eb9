<script lang="ts">
/** All these boxes are filled in turn, a frame apart, so that the page answers clicks between them. */
let turn: Promise<unknown> = Promise.resolve();
const nextFrame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
</script>

<script setup lang="ts">
import { useIntersectionObserver } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

/** A box for something slow to draw, such as a board's picture. It is filled once the page is up and it is in view. */
const due = ref(false);
const { stop } = useIntersectionObserver(
  useTemplateRef('box'),
  (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    stop();
    turn = turn.then(nextFrame).then(() => (due.value = true));
  },
  { rootMargin: '200px' },
);
</script>

<template>
  <span ref="box" class="when-seen"><slot v-if="due" /></span>
</template>

<style scoped>
.when-seen {
  display: block;
}
</style>
