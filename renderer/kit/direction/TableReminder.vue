<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed } from 'vue';
import type { Cover } from '../../../protocol/direction';
import { useHost } from '../connection/host';
import { readKey } from '../input/keystroke';
import CoverInRoom from './CoverInRoom.vue';
import { useCovers } from './covers';
import PageButtons from './PageButtons.vue';

/** Tells the umpire that the room cannot see the game, and gives it back. */
const { except } = defineProps<{
  /** A cover that the page has buttons of its own for. */
  except?: Cover['is'];
}>();
const host = useHost();
const covers = useCovers();
const inRoom = computed(() => host.preferences.consoleInRoom);

useEventListener(
  'keydown',
  (event) => {
    if (!covers.cover || document.querySelector('dialog[open], :popover-open:not(.toast)')) return;
    const key = readKey(event);
    if (key === 'Escape') void covers.show(null);
    else if (key === 'PageDown') void covers.turnPage(1);
    else if (key === 'PageUp') void covers.turnPage(-1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
</script>

<template>
  <Teleport to="body">
    <CoverInRoom v-if="inRoom" />
    <section
      v-if="covers.cover && (inRoom || covers.cover.is !== except)"
      class="row reminder"
      :class="{ 'at-foot': inRoom }"
      aria-label="On the Table"
    >
      <span
        >On the Table: <b class="tone-big">{{ covers.label }}</b></span
      >
      <PageButtons v-if="covers.cover.is !== 'blank'" />
      <button @click="covers.show(null)">Take it down <kbd>Esc</kbd></button>
    </section></Teleport
  >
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
.at-foot {
  inset: auto 4px 4px auto;
  z-index: 10;
  padding: 3px 4px 3px 12px;
  font-size: 14px;
  opacity: 0.6;
}
.at-foot:is(:hover, :focus-within) {
  opacity: 1;
}
</style>
