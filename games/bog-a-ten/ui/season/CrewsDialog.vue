<script setup lang="ts">
import { computed } from 'vue';
import { mostRegulars } from '../../rules/season/plan';
import { rosterOf } from '../../rules/season/roster';
import { type SeasonRecord, termsOf } from '../../rules/season/standings';
import DraftBanner from '../../../../renderer/kit/drafts/DraftBanner.vue';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import { useRevision } from '../../../../renderer/kit/campaign/revision';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import MergedCrews from './MergedCrews.vue';
import TermsFields from './TermsFields.vue';

const { record } = defineProps<{ record: SeasonRecord }>();
const emit = defineEmits<{ close: [] }>();
const notice = useNotice();

const season = () => record.plan.seasons.length;
const saved = () => ({ terms: termsOf(record.plan, season()), roster: rosterOf(record.plan) });

const {
  form,
  banner,
  save: revise,
} = useRevision({ what: 'Crews and points', saved, season, onSaved: () => emit('close') });
const rows = computed(() => form.value.roster);
const standing = () => rows.value.filter(({ mergedInto }) => mergedInto === undefined);
const hasSailed = (id: number | null) =>
  id !== null &&
  (record.played.some(({ members }) => members.includes(id)) ||
    rows.value.some(({ mergedInto }) => mergedInto === id));
const add = () => rows.value.push({ id: null, crew: nextEntrant(standing().map(({ crew }) => crew.colour)) });

async function save(): Promise<void> {
  const blanked = record.plan.crews.find(({ id }) =>
    rows.value.some((row) => row.id === id && !row.crew.name.trim()),
  );
  if (blanked) return notice.refuse(`The crew that was ${blanked.name} needs a name.`);
  const crews = rows.value.filter(({ crew }) => crew.name.trim() || crew.player !== 'person');
  const roster = crews.map((row) => ({ ...row, crew: named(row.crew) }));
  await revise({ terms: form.value.terms, roster });
}
</script>

<template>
  <ModalDialog title="Crews and points" :width="80" @close="emit('close')">
    <template #banner><DraftBanner :banner="banner" /></template>
    <form id="crews-and-points" class="split" @submit.prevent="save">
      <div class="stack bounded">
        <EntrantRow
          v-for="(row, i) in standing()"
          :key="i"
          v-model="row.crew"
          :who="`crew ${i + 1}`"
          unnamed="Name"
          :stays="hasSailed(row.id) && 'It has sailed, so it keeps its place in the standings'"
          @remove="rows.splice(rows.indexOf(row), 1)"
        />
        <p>
          <button v-if="standing().length < mostRegulars" type="button" @click="add">+ Add a crew</button>
        </p>
        <MergedCrews v-model="form.roster" :record="record" />
      </div>
      <div class="stack bounded">
        <TermsFields v-model="form.terms" :is-expedition="record.plan.expedition !== undefined" />
        <p class="soft">New points apply to all of this season's games.</p>
      </div>
    </form>
    <template #actions>
      <button @click="emit('close')">Not now</button>
      <button class="primary" form="crews-and-points">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  --split: 1.8fr;
  gap: 1.6rem;
}

form > div {
  gap: 0.55rem;
}
</style>
