<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { Amendment } from '../../../rules/bog-a-ten/season';
import { mostRegulars } from '../../../rules/bog-a-ten/season/plan';
import { type Roster, rosterOf } from '../../../rules/bog-a-ten/season/roster';
import { type SeasonBooks, termsOf } from '../../../rules/bog-a-ten/season/standings';
import { useCampaignActions } from '../../app/campaign-screens';
import { useNotice } from '../../app/notice';
import ModalDialog from '../../ui/ModalDialog.vue';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import MergedCrews from './MergedCrews.vue';
import TermsFields from './TermsFields.vue';

const { books } = defineProps<{ books: SeasonBooks }>();
const emit = defineEmits<{ close: [] }>();
const { amend } = useCampaignActions<Amendment>();
const notice = useNotice();

const terms = shallowRef(termsOf(books.plan, books.plan.seasons.length));
const rows = ref<Roster>(rosterOf(books.plan));
const standing = () => rows.value.filter(({ mergedInto }) => mergedInto === undefined);
const hasSailed = (id: number | null) =>
  id !== null &&
  (books.played.some(({ members }) => members.includes(id)) ||
    rows.value.some(({ mergedInto }) => mergedInto === id));
const add = () => rows.value.push({ id: null, crew: nextEntrant(standing().map(({ crew }) => crew.colour)) });

async function save(): Promise<void> {
  const blanked = books.plan.crews.find(({ id }) =>
    rows.value.some((row) => row.id === id && !row.crew.name.trim()),
  );
  if (blanked) return notice.refuse(`The crew that was ${blanked.name} needs a name.`);
  const crews = rows.value.filter(({ crew }) => crew.name.trim() || crew.player !== 'person');
  const roster = crews.map((row) => ({ ...row, crew: named(row.crew) }));
  if (await amend({ do: 'revise', terms: terms.value, roster })) emit('close');
}
</script>

<template>
  <ModalDialog title="Crews and points" :width="80" @close="emit('close')">
    <form id="crews-and-points" @submit.prevent="save">
      <div class="stack">
        <EntrantRow
          v-for="(row, i) in standing()"
          :key="i"
          v-model="row.crew"
          :who="`crew ${i + 1}`"
          unnamed="Name"
        >
          <button
            type="button"
            class="plain"
            :aria-label="`Remove crew ${i + 1}`"
            :title="hasSailed(row.id) ? 'It has sailed, so it keeps its place in the standings' : undefined"
            :disabled="hasSailed(row.id)"
            @click="rows.splice(rows.indexOf(row), 1)"
          >
            ✕
          </button>
        </EntrantRow>
        <p>
          <button v-if="standing().length < mostRegulars" type="button" @click="add">+ Add a crew</button>
        </p>
        <MergedCrews v-model="rows" :books="books" />
      </div>
      <div class="stack">
        <TermsFields v-model="terms" />
        <p class="soft">New points apply to all of this season's games.</p>
      </div>
    </form>
    <template #actions>
      <button @click="emit('close')">Cancel</button>
      <button class="primary" form="crews-and-points">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: minmax(0, 1.8fr) minmax(0, 1fr);
  gap: 1.6rem;
}

form > div {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.55rem;
}
</style>
