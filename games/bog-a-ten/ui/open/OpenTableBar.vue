<script setup lang="ts">
import { computed, ref } from 'vue';
import { useHost } from '../../../../renderer/kit/connection/host';
import ClockFace from '../../../../renderer/kit/game/ClockFace.vue';
import ActionButton from '../../../../renderer/kit/input/ActionButton.vue';
import { useShortcuts } from '../../../../renderer/kit/input/actions';
import { openKeys } from './keys';
import { useOpenTable } from './open-table';
import OpenTableDialog from './OpenTableDialog.vue';
import WalkUpDialog from './WalkUpDialog.vue';

/** The umpire's controls at an open table. They stand above the crews. */
const host = useHost();
const { asking, queue, link, command } = useOpenTable();
const dialog = ref<'walk-up' | 'table' | null>(null);
const first = computed(() => asking.value[0]);

const walkUp = { ...openKeys.walkUp, run: () => (dialog.value = 'walk-up') };
const letIn = computed(() => ({
  ...openKeys.letIn,
  disabled: !first.value,
  run: () => first.value && command({ do: 'let-in', id: first.value.id }),
}));
useShortcuts(() => [walkUp, letIn.value]);
</script>

<template>
  <div class="open-table" role="group" aria-label="Open table">
    <div class="row wrap">
      <ActionButton :action="walkUp" />
      <button @click="dialog = 'table'">
        Open table
        <small v-if="queue.length" class="soft">{{ queue.length }} queuing</small>
        <small v-else-if="!link" class="soft">no code yet</small>
      </button>
      <ClockFace v-if="host.clock" class="push bold" />
    </div>
    <div role="status">
      <div v-if="first" :key="first.id" class="row wrap knock">
        <p class="grow nowrap">
          <b
            ><bdi>{{ first.name }}</bdi></b
          >
          asks to join
          <small v-if="asking.length > 1" class="soft">and {{ asking.length - 1 }} more</small>
        </p>
        <ActionButton class="primary" :action="letIn" />
        <button @click="command({ do: 'turn-away', id: first.id })">Turn away</button>
      </div>
    </div>
    <WalkUpDialog v-if="dialog === 'walk-up'" @close="dialog = null" />
    <OpenTableDialog v-else-if="dialog === 'table'" @close="dialog = null" />
  </div>
</template>

<style scoped>
.open-table {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--deep);
}
.open-table > .row,
.knock {
  gap: var(--space-1);
  margin-bottom: var(--space-1);
}
.open-table > .row > button,
.knock > button {
  padding: 0.2em 0.5em;
  font-size: var(--text-s);
}
.knock {
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  padding: var(--space-1) var(--space-2);
  background: var(--raised);
}
</style>
