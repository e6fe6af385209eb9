<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { useCovers } from './covers';
import PageButtons from './PageButtons.vue';

/** Tells the umpire that the room cannot see the game, and gives it back. */
const covers = useCovers();

useEventListener(
  'keydown',
  (event) => {
    if (!covers.cover || document.querySelector('dialog[open], :popover-open:not(.toast)')) return;
    if (event.key === 'Escape') void covers.show(null);
    else if (event.key === 'PageDown') void covers.turnPage(1);
    else if (event.key === 'PageUp') void covers.turnPage(-1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
</script>

<template>
  <section v-if="covers.cover" class="row reminder" aria-label="On the Table">
    <span
      >On the Table: <b class="tone-big">{{ covers.label }}</b></span
    >
    <PageButtons v-if="covers.cover.is !== 'blank'" />
    <button @click="covers.show(null)">Take it down <kbd>Esc</kbd></button>
  </section>
</template>

<style scoped>
.reminder {
  position: fixed;
  top: 3.4rem;
  left: 3.4rem;
  z-index: 5;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: 0.3rem 0.4rem 0.3rem 0.9rem;
  background: var(--veil);
  box-shadow: var(--shadow);
}
</style>
