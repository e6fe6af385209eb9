<script setup lang="ts">
import { computed } from 'vue';
import { count, listed } from '../../../engine/words';
import { newerOf } from '../../../protocol/parcel';
import type { Clash, Settlement } from '../../../protocol/transfer';
import ModalDialog from '../../ui/ModalDialog.vue';

const { clash } = defineProps<{ clash: Clash }>();
const emit = defineEmits<{ settle: [settlement: Settlement]; close: [] }>();

const sides = [
  { side: 'here', heading: 'On this machine' },
  { side: 'file', heading: 'In the file' },
] as const;
const newer = computed(() => newerOf(clash));
/** Replacing is put forward only when it would take no play out of sight. */
const isUpdate = computed(
  () => newer.value === 'file' && [...clash.onlyHere, ...clash.newerHere, ...clash.takenFrom].length === 0,
);

const when = (time: string) =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function some(names: string[]): string {
  const shown = names.slice(0, 3).map((name) => `"${name}"`);
  return listed(names.length > 3 ? [...shown, `${names.length - 3} more`] : shown);
}
</script>

<template>
  <ModalDialog
    :title="clash.onlyGames ? 'Some of these games are already here' : `This ${clash.is} is already here`"
    :width="40"
    @close="emit('close')"
  >
    <div class="copies">
      <section
        v-for="{ side, heading } in sides"
        :key="side"
        :aria-label="heading"
        :class="{ newer: newer === side }"
      >
        <p class="row soft">{{ heading }} <strong v-if="newer === side" class="push">Newer</strong></p>
        <h3>{{ side === 'here' && clash.onlyGames ? 'Outside this campaign' : clash[side].name }}</h3>
        <p>
          <template v-if="clash.is === 'campaign'">{{ count(clash[side].games, 'game') }}, </template>
          {{ count(clash[side].entries, 'step') }} of play
        </p>
        <p>{{ clash[side].games > 0 ? 'Last played' : 'Begun' }} {{ when(clash[side].playedAt) }}</p>
      </section>
    </div>
    <p v-if="clash.onlyHere.length > 0" class="tone-bad">
      The file does not have {{ some(clash.onlyHere) }}.
    </p>
    <p v-if="clash.is === 'campaign' && clash.newerHere.length > 0" class="tone-bad">
      The file has an older copy of {{ some(clash.newerHere) }}.
    </p>
    <p v-if="clash.takenFrom.length > 0" class="tone-bad">
      Replacing would take games out of {{ some(clash.takenFrom) }}.
    </p>
    <p><b>Replace</b> puts this machine's copy in the bin, where you can get it back.</p>
    <p><b>Keep both</b> leaves it alone, and adds the file as a separate copy.</p>
    <template #actions>
      <button class="plain" @click="emit('close')">Cancel</button>
      <button :class="{ primary: !isUpdate }" @click="emit('settle', 'keep-both')">Keep both</button>
      <button :class="{ primary: isUpdate }" @click="emit('settle', 'replace')">Replace</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.copies {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.7rem;
}
section {
  display: grid;
  align-content: start;
  gap: 0.25rem;
  border: 1px solid transparent;
  border-radius: var(--radius);
  padding: 0.8rem 0.9rem;
  background: var(--deep);
}
.newer {
  border-color: var(--brass);
}
strong {
  color: var(--brass-bright);
}
h3 {
  font-size: 1.3rem;
}
</style>
