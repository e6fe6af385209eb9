<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { onMounted, onUpdated, useTemplateRef } from 'vue';

/** A box of fixed size whose type is as large as fits, up to `most` millimetres. */
const { most } = defineProps<{ most: number }>();
const box = useTemplateRef('box');

function fit(): void {
  const { value: outer } = box;
  const inner = outer?.firstElementChild;
  if (!outer || !(inner instanceof HTMLElement)) return;
  for (let size = most; size > 1; size *= 0.97) {
    inner.style.fontSize = `${size}mm`;
    if (inner.offsetHeight <= outer.clientHeight && inner.scrollWidth <= outer.clientWidth + 1) return;
  }
}
onMounted(fit);
onUpdated(fit);
useEventListener(document.fonts, 'loadingdone', fit);
</script>

<template>
  <div ref="box" class="fitted-text">
    <div><slot /></div>
  </div>
</template>

<style scoped>
.fitted-text {
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
