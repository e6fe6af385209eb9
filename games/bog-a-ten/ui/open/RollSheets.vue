<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import type { BogATen } from '../../rules';
import { eventSchema } from '../../rules/events';
import type { OpenCommand } from '../../rules/open/commands';
import { wholeRoll } from '../../rules/open/roll';
import { tallyInWords } from '../../rules/open/words';
import { useHost } from '../../../../renderer/kit/connection/host';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import PaperSheet from '../../../../renderer/kit/print/PaperSheet.vue';
import { usePrinting } from '../../../../renderer/kit/print/printing';
import RollTable from './RollTable.vue';

const rowsOnSheet = 25;

const host = useHost();
const { seen } = usePrinting<BogATen>();
const table = computed(() => seen.value?.view.open);

/** The log is long, so it is read again only when the roll has changed. */
const edition = computed(
  () => table.value && JSON.stringify([table.value.escapes, table.value.removed, table.value.latest]),
);
const game = computed(() => host.live?.game.id);
const day = computedAsync(async () => {
  const story = edition.value && game.value && (await host.ask({ type: 'story', game: game.value }));
  if (!story) return null;
  const events = story.lines
    .flatMap((line) => line.events)
    .filter(({ type }) => ['enrolled', 'name-removed'].includes(type));
  const roll = wholeRoll(events.map((event) => eventSchema.parse(event)));
  return {
    name: story.game.name,
    sheets: Array.from({ length: Math.ceil(roll.length / rowsOnSheet) }, (_, i) =>
      roll.slice(i * rowsOnSheet, (i + 1) * rowsOnSheet),
    ),
  };
}, null);

/** The Console's dialog has only the top of the roll, so any other name is removed here. */
const rude = ref('');
async function removeName(): Promise<void> {
  const command: OpenCommand = { do: 'remove-name', id: rude.value };
  if (game.value && (await host.tell({ type: 'command', game: game.value, command }))) rude.value = '';
}
</script>

<template>
  <p v-if="!table" class="nothing">
    Only an open table has a roll of honour. Open one, and choose Print in its bar.
  </p>
  <p v-else-if="day?.sheets.length === 0" class="nothing">Nobody has escaped yet.</p>
  <template v-else-if="day">
    <AidChoices>
      <form class="field" @submit.prevent="removeName">
        <select v-model="rude" class="shrink" aria-label="A name to remove">
          <option value="">A name to remove…</option>
          <option v-for="{ id, name } in day.sheets.flat()" :key="id" :value="id">{{ name }}</option>
        </select>
        <button :disabled="!rude">Remove</button>
      </form>
    </AidChoices>
    <PaperSheet
      v-for="(honours, i) in day.sheets"
      :key="i"
      title="Roll of honour"
      :part="`${i + 1} of ${day.sheets.length}`"
    >
      <div class="roll">
        <p>
          <b
            ><bdi>{{ day.name }}</bdi></b
          >: {{ tallyInWords(table) }}.
        </p>
        <RollTable :table :honours />
      </div>
    </PaperSheet>
  </template>
</template>

<style scoped>
.roll {
  position: absolute;
  inset: 24mm 18mm auto;
  font-size: 4.6mm;
}
.roll p {
  margin-bottom: 3mm;
}
.roll :deep(table) {
  width: 100%;
  border-collapse: collapse;
}
.roll :deep(:is(th, td)) {
  height: 8mm;
  border-bottom: 0.2mm solid var(--print-soft);
  padding: 0 3mm;
  text-align: left;
  white-space: nowrap;
}
.roll :deep(thead) {
  color: var(--print-accent);
}
.roll :deep(tbody th) {
  width: 60%;
  max-width: 0;
  overflow: hidden;
  font: 5.2mm var(--display);
  text-overflow: ellipsis;
}
.roll :deep(table .number) {
  text-align: right;
}
</style>
