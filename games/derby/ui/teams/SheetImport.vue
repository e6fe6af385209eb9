<script setup lang="ts">
import { computed, reactive } from 'vue';
import { isRefusal } from '../../../../engine/refusal';
import { count, listed } from '../../../../engine/words';
import { cellOf } from '../../rules/sheet/entry';
import type { League, Team } from '../../rules/teams/team';
import FileButton from '../../../../renderer/kit/widgets/FileButton.vue';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import BudgetLine from './BudgetLine.vue';
import { useSheetImport } from './sheet-import';
import SheetChoice from './SheetChoice.vue';
import SheetColumns from './SheetColumns.vue';
import SheetPreview from './SheetPreview.vue';

/** `base` gives the names and the colour, where the sheet has none. */
const {
  base,
  league,
  pasted = '',
} = defineProps<{ base: Team; league: League; action: string; pasted?: string }>();
const emit = defineEmits<{ use: [team: Team]; close: [] }>();

const sheet = reactive(useSheetImport(pasted, () => ({ base, league })));

const preview = computed(() => (isRefusal(sheet.outcome) ? null : sheet.outcome));
const encodings = computed(() =>
  (sheet.file?.decodings ?? []).map(({ label, title, names }) => ({
    value: label,
    title: `${title} (${label})`,
    names,
  })),
);
const teams = computed(() =>
  sheet.rosters.map(({ label, lines }) => ({
    value: label,
    title: label,
    names: `${count(lines.length, 'person', 'people')}: ${lines
      .slice(0, 4)
      .map((line) => cellOf(line, 'name'))
      .join(', ')}`,
  })),
);
/** The columns can be changed before a team is chosen, since a wrong one may be what divides it. */
const headed = computed(() => sheet.roster ?? sheet.rosters[0]);
</script>

<template>
  <ModalDialog
    title="Import a team sheet"
    :width="70"
    @close="emit('close')"
    @dragover.prevent
    @drop.prevent="sheet.open($event.dataTransfer?.files[0])"
  >
    <div class="halves">
      <div class="stack bounded">
        <div class="row">
          <FileButton class="rigid" accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" @file="sheet.open"
            >Choose a file</FileButton
          >
          <span class="soft one-line">{{ sheet.file?.name ?? 'or drop one here' }}</span>
        </div>
        <textarea
          v-model="sheet.text"
          :class="{ low: sheet.file }"
          autofocus
          wrap="off"
          spellcheck="false"
          aria-label="Pasted cells"
          placeholder="Or paste cells from a spreadsheet, with their headings"
          @input="sheet.startOver"
        />
        <SheetChoice
          v-if="encodings.length > 0"
          v-model="sheet.encoding"
          label="Which spells the names rightly?"
          :options="encodings"
        />
        <SheetChoice v-if="teams.length > 1" v-model="sheet.team" label="Which team?" :options="teams" />
        <SheetColumns v-if="headed" v-model="sheet.columns" :roster="headed" />
        <small v-else-if="encodings.length === 0" class="soft">
          It can be an .xlsx workbook or a CSV file, with the headings Name, Soul, Speed, Strategy and
          Strength in any order. Number, Abilities and Role may be added. A roster with only names will do:
          the attributes can be made up.
        </small>
        <p v-if="preview && sheet.canMakeUp" class="soft">
          The attributes are made up, for the {{ league }} league.
        </p>
        <BudgetLine v-if="preview" :team="preview.team" :league="league" :most="5" />
        <small v-if="preview?.ignored.length" class="soft">Not read: {{ listed(preview.ignored) }}.</small>
      </div>
      <SheetPreview v-if="preview" :team="preview.team" />
      <div v-else-if="sheet.canMakeUp && !sheet.makingUp" class="blank">
        <p>This roster has no Soul, Speed, Strategy or Strength.</p>
        <button type="button" class="primary" @click="sheet.makingUp = true">
          Take the names, and make up the attributes
        </button>
      </div>
      <p v-else-if="isRefusal(sheet.outcome)" class="blank tone-bad" role="alert">
        {{ sheet.outcome.refused }}
      </p>
      <p v-else-if="teams.length > 1" class="blank" role="status">
        This sheet holds {{ sheet.rosters.filter(({ isJoined }) => !isJoined).length }} teams. Choose one to
        see it.
      </p>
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
  min-height: min(30rem, 66vh);
}
textarea {
  height: 8rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  padding: 0.5em;
  background: var(--night);
  color: inherit;
  font: inherit;
  font-size: 0.9rem;
  resize: none;
}
textarea.low {
  height: 3.6rem;
}
.blank {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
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
