<script setup lang="ts">
import projector from 'game-icon:film-projector';
import { computed, useId, useTemplateRef } from 'vue';
import { useDirection } from './direction';
import GameIcon from '../widgets/GameIcon.vue';
import { useNavigation } from '../navigation/navigation';
import TablePreferences from './TablePreferences.vue';
import { useTableActions } from './table-actions';
import TableReminder from './TableReminder.vue';
import ActionButton from '../input/ActionButton.vue';

const navigation = useNavigation();
const direction = useDirection();
const { onBoard, overlays } = useTableActions();
const id = useId();
const menu = useTemplateRef('menu');

const state = computed(() => direction.overlayLabel ?? (direction.shownFrame && 'Framed'));
/** The bar has no room for a longer word. */
const badge = computed(() => (state.value === 'Standings' ? 'Scores' : state.value?.split(' ')[0]));

/** An action closes the menu. A preference leaves it open, but gives up the focus so that cards can be typed. */
function afterClick({ target, detail }: MouseEvent): void {
  if (target instanceof Element && target.closest('button')) menu.value?.hidePopover();
  else if (detail > 0) setTimeout(() => menu.value?.querySelector<HTMLElement>(':focus')?.blur());
}
</script>

<template>
  <button
    :class="state ? 'primary' : 'plain'"
    :aria-label="state ? `Table: ${state}` : 'Table'"
    :popovertarget="id"
  >
    <GameIcon :path="projector" /> {{ badge ?? 'Table' }}
  </button>
  <div :id="id" ref="menu" class="menu" role="group" aria-label="The Table" popover @click="afterClick">
    <div class="actions">
      <div v-for="(actions, i) in [onBoard, overlays]" :key="i">
        <ActionButton v-for="action in actions" :key="action.label" class="plain" :action="action" />
        <button v-if="actions === overlays" class="plain" @click="navigation.showRule(null)">
          Another rule…
        </button>
      </div>
    </div>
    <div class="stack preferences"><TablePreferences /></div>
    <div class="row links">
      <button @click="navigation.help = { page: 'projector' }">Projector…</button>
      <button @click="navigation.showTable()">Open the Table</button>
    </div>
  </div>
  <TableReminder />
</template>

<style scoped>
.menu {
  inset: 2.9rem 0.4rem auto auto;
  width: 26rem;
  max-height: calc(100% - 3.3rem);
  margin: 0;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.5rem;
  background: var(--panel);
  box-shadow: var(--shadow);
  color: var(--text);
}
.actions {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}
.actions button {
  display: flex;
  justify-content: start;
  width: 100%;
}
.actions :deep(kbd) {
  margin-left: auto;
  color: var(--soft);
}
.preferences {
  gap: 0.6rem;
  margin: 0.5rem 0;
  border-block: 1px solid var(--line);
  padding: 0.6rem;
}
.links button {
  flex: 1;
}
</style>
