<script setup lang="ts">
import { leftoverWords } from '../../../../protocol/leftovers';
import type { Damage } from '../../../../protocol/messages';
import { useHost } from '../../../kit/connection/host';

defineProps<{ damage: Damage }>();
const host = useHost();
const settle = (restore: boolean) => host.tell({ type: 'settle-damage', restore });
</script>

<template>
  <section v-if="damage.log" class="stack" role="alert">
    <h2>{{ leftoverWords[damage.log].heading }}</h2>
    <p>{{ leftoverWords[damage.log].detail }} in {{ damage.setAsideAs }}.</p>
    <div class="row">
      <button @click="settle(false)">Carry on</button>
    </div>
  </section>
  <section v-else class="stack" role="alert">
    <h2>
      {{ damage.setAsideAs ? 'The file of saved games was damaged' : 'The file of saved games is missing' }}
    </h2>
    <p v-if="damage.setAsideAs">It has been set aside, unchanged, in {{ damage.setAsideAs }}.</p>
    <p v-if="damage.backup">
      The newest backup is from {{ new Date(damage.backup.takenAt).toLocaleString() }}.
    </p>
    <p v-else>There is no backup to go back to.</p>
    <div class="row">
      <button v-if="damage.backup" class="primary" @click="settle(true)">Restore the backup</button>
      <button @click="settle(false)">Start afresh</button>
    </div>
  </section>
</template>

<style scoped>
section {
  border: 1px solid var(--bad);
  border-radius: 0.8rem;
  padding: 1.2rem;
  background: var(--panel);
  overflow-wrap: anywhere;
}
</style>
