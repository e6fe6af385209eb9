<script setup lang="ts">
import { useId, useTemplateRef } from 'vue';

/** The things that are seldom done, behind one button. Its slot holds a button for each. */
defineProps<{ label: string }>();
const id = useId();
const opener = useTemplateRef('opener');
const list = useTemplateRef('list');

function place(): void {
  const at = opener.value?.getBoundingClientRect();
  if (!at || !list.value) return;
  const below = at.bottom < innerHeight - 200;
  list.value.style.inset = `${below ? `${at.bottom}px` : 'auto'} ${document.documentElement.clientWidth - at.right}px ${below ? 'auto' : `${innerHeight - at.top}px`} auto`;
}
</script>

<template>
  <span class="more-menu">
    <button
      ref="opener"
      type="button"
      class="plain opener"
      :aria-label="label"
      :title="label"
      :popovertarget="id"
      @click="place"
    >
      •••
    </button>
    <span :id="id" ref="list" class="list" popover @click.capture="list?.hidePopover()"><slot /></span>
  </span>
</template>

<style scoped>
.opener {
  padding-inline: 0.5em;
  color: var(--soft);
}

.list {
  margin: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.3rem;
  background: var(--deep);
  box-shadow: var(--shadow);
  color: var(--text);
}

/* The class is how the polyfill marks an open one. */
.list:is(:popover-open, .\:popover-open) {
  display: grid;
}

.list :deep(button) {
  justify-content: start;
  border-color: transparent;
  background: none;
}

.list :deep(button:hover) {
  background: var(--raised);
}
</style>
