<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Overlay } from '../../../protocol/direction';
import { useHost } from '../connection/host';
import ActionButton from '../input/ActionButton.vue';
import { useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import { useNavigation } from '../navigation/navigation';
import TableOverlay from '../table/TableOverlay.vue';
import { useDirection } from './direction';
import PageButtons from './PageButtons.vue';

/** Reminds the umpire that an overlay hides the game on the Table. A Console that the players see shows the overlay too. */
const { except } = defineProps<{
  /** An overlay that the page has buttons of its own for. */
  except?: Overlay['is'];
}>();
const host = useHost();
const navigation = useNavigation();
const direction = useDirection();
const isShared = computed(() => host.preferences.consoleInRoom);

const takeDown = { ...shortcuts.takeDown, run: () => direction.show(null) };
const actions = [
  takeDown,
  { ...shortcuts.previousPage, repeats: true, run: () => direction.turnPage(-1) },
  { ...shortcuts.nextPage, repeats: true, run: () => direction.turnPage(1) },
];
const isMenuOpen = () => document.querySelector(':popover-open:not(.toast)') !== null;
useShortcuts(() => (direction.overlay && !isMenuOpen() ? actions : []), { overControls: true, first: true });

// On a shared screen, the rule book would lie over the rule that was put up from it.
watch(
  () => direction.overlay?.is === 'rule' && direction.overlay.rule,
  (rule) => rule && isShared.value && navigation.help?.page === 'rules' && (navigation.help = null),
);
</script>

<template>
  <Teleport to="body">
    <TableOverlay
      v-if="isShared"
      class="here"
      :data-text-size="host.preferences.textSize"
      :data-contrast="host.preferences.highContrast ? 'high' : 'usual'" />
    <section
      v-if="direction.overlay && (isShared || direction.overlay.is !== except)"
      class="row floating-bar reminder"
      :class="{ 'at-foot': isShared }"
      aria-label="On the Table"
    >
      <span
        >On the Table: <b class="tone-big">{{ direction.overlayLabel }}</b></span
      >
      <PageButtons v-if="direction.overlay.is !== 'blank'" />
      <ActionButton :action="takeDown" /></section
  ></Teleport>
</template>

<style scoped>
/* The foot is left for the umpire's buttons. */
.here[data-overlay] {
  padding-bottom: 36px;
  color: var(--text);
  cursor: default;
}
.reminder {
  position: fixed;
  top: 3.4rem;
  left: 3.4rem;
  z-index: 5;
  padding-left: 0.9rem;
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
