<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';

const { width = 32 } = defineProps<{ title: string; width?: number }>();
const emit = defineEmits<{ close: [] }>();

const dialog = useTemplateRef('dialog');
const heading = useId();
onMounted(() => dialog.value?.showModal());
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="heading"
    :style="{ width: `${width}rem` }"
    @cancel.prevent="emit('close')"
  >
    <div class="row top">
      <h2 :id="heading" class="one-line">{{ title }}</h2>
      <slot name="banner" />
    </div>
    <!-- The body takes the focus unless something has `autofocus`, so that a stray Enter presses no button and the arrows scroll. -->
    <div class="body stack" tabindex="0"><slot /></div>
    <footer v-if="$slots.actions" class="row"><slot name="actions" /></footer>
    <button class="plain close" aria-label="Close" @click="emit('close')">✕</button>
  </dialog>
</template>

<style scoped>
dialog {
  display: flex;
  flex-direction: column;
  max-width: 94vw;
  max-height: 92vh;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  padding: 0;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog:not([open]) {
  display: none;
}
dialog::backdrop {
  background: var(--scrim);
}
.top {
  flex: none;
  gap: var(--space-3);
  padding: 1rem 3.5rem 0.6rem 1.4rem;
}
/* So that a banner moves nothing when it appears. */
.top > :slotted(*) {
  margin-block: -0.3rem;
}
h2:not(:only-child) {
  flex: none;
}
h2 {
  color: var(--brass);
}
.body {
  grid-template-columns: minmax(0, 1fr);
  overflow-y: auto;
  padding: 0.3rem 1.4rem 1.3rem;
  outline: none;
  overflow-wrap: anywhere;
}
.body:focus-visible {
  box-shadow: inset 0 2px var(--brass-bright);
}
footer {
  justify-content: flex-end;
  border-top: 1px solid var(--line);
  padding: 0.8rem 1.4rem;
}
.close {
  position: absolute;
  top: 0.7rem;
  right: 0.7rem;
}
@media (height < 30rem) {
  .top {
    padding-block: 0.5rem 0.3rem;
  }
  h2 {
    font-size: var(--text-xl);
  }
  footer {
    padding-block: 0.3rem;
    font-size: var(--text-s);
  }
  .close {
    top: 0.15rem;
  }
}
</style>
