<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { listed } from '../../../engine/words';
import { readSheet, teamOn } from '../../../rules/derby/sheet/read';
import { sheetLimit } from '../../../rules/derby/sheet/text';
import { attributes, costOf, type League, supportCost, type Team } from '../../../rules/derby/team';
import { lightened } from '../../../rules/derby/team-colours';
import FileButton from '../../ui/FileButton.vue';
import ModalDialog from '../../ui/ModalDialog.vue';
import BudgetLine from './BudgetLine.vue';

/** `base` gives the names and the colour, where the sheet has none. */
const { base, pasted = '' } = defineProps<{ base: Team; league: League; action: string; pasted?: string }>();
const emit = defineEmits<{ use: [team: Team]; close: [] }>();

const text = ref(pasted);
const file = shallowRef<{ name: string; bytes: Uint8Array | Refusal } | null>(null);

const sheet = computed(() => {
  const input = file.value?.bytes ?? text.value;
  return input === '' ? null : isRefusal(input) ? input : readSheet(input);
});
const preview = computed(() =>
  sheet.value && !isRefusal(sheet.value)
    ? { team: teamOn(sheet.value, base), ignored: sheet.value.ignored }
    : null,
);

async function open(chosen: File | undefined): Promise<void> {
  if (!chosen) return;
  const bytes = await chosen
    .slice(0, sheetLimit.mostBytes + 1)
    .arrayBuffer()
    .then(
      (start) => new Uint8Array(start),
      () => refuse('That file cannot be read.'),
    );
  text.value = '';
  file.value = { name: chosen.name, bytes };
}
</script>

<template>
  <ModalDialog
    title="Import a team sheet"
    :width="70"
    @close="emit('close')"
    @dragover.prevent
    @drop.prevent="open($event.dataTransfer?.files[0])"
  >
    <div class="halves">
      <div class="stack">
        <div class="row">
          <FileButton accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" @file="open">Choose a file</FileButton>
          <span class="soft one-line">{{ file?.name ?? 'or drop one here' }}</span>
        </div>
        <textarea
          v-model="text"
          autofocus
          wrap="off"
          spellcheck="false"
          aria-label="Pasted cells"
          placeholder="Or paste cells from a spreadsheet, with their headings"
          @input="file = null"
        />
        <small class="soft">
          It needs the headings Name, Soul, Speed, Strategy and Strength, in any order. Abilities and Role may
          be added. A role such as Medic makes a row one of the support crew.
        </small>
        <BudgetLine v-if="preview" :team="preview.team" :league="league" :most="5" />
        <small v-if="preview?.ignored.length" class="soft">Not read: {{ listed(preview.ignored) }}.</small>
      </div>
      <table v-if="preview" aria-label="Preview">
        <tr>
          <th :style="{ color: lightened(preview.team.colour) }">{{ preview.team.name }}</th>
          <th v-for="title in [...attributes, 'cost']" :key="title" class="figure soft heading">
            {{ title }}
          </th>
        </tr>
        <tr v-for="(skater, i) in preview.team.skaters" :key="i">
          <td>
            {{ skater.name }} <small class="soft">{{ skater.abilities.join(', ') }}</small>
          </td>
          <td v-for="attribute in attributes" :key="attribute" class="figure">
            {{ skater[attribute] === 11 ? 'J' : skater[attribute] }}
          </td>
          <td class="figure soft">{{ costOf(skater) }}</td>
        </tr>
        <tr v-for="(kind, i) in preview.team.crew" :key="`crew ${i}`">
          <td colspan="5">
            {{ preview.team.crewNames?.[kind] }} <small class="soft">{{ kind }}</small>
          </td>
          <td class="figure soft">{{ supportCost }}</td>
        </tr>
      </table>
      <p v-else-if="isRefusal(sheet)" class="blank tone-bad" role="alert">{{ sheet.refused }}</p>
      <p v-else class="blank soft">The team will show here before anything is changed.</p>
    </div>
    <template #actions>
      <button type="button" @click="emit('close')">Cancel</button>
      <button
        type="button"
        class="primary"
        :disabled="!preview"
        @click="preview && emit('use', preview.team)"
      >
        {{ action }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 1.5rem;
  min-height: 24rem;
}
.stack {
  grid-template-columns: minmax(0, 1fr);
}
.row > button {
  flex: none;
}
textarea {
  height: 10rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.5em;
  background: var(--night);
  color: inherit;
  font: inherit;
  font-size: 0.9rem;
  resize: none;
}
table {
  align-self: start;
  border-collapse: collapse;
  text-align: left;
}
td {
  border-top: 1px solid var(--raised);
}
.figure {
  width: 3.8rem;
  text-align: center;
}
.heading {
  font-size: 0.85rem;
  font-weight: 500;
  text-transform: capitalize;
}
.blank {
  display: grid;
  place-content: center;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
  padding: 2rem;
  font-size: 1.1rem;
}
@media (width < 54rem) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
