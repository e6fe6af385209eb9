<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import type { Amendment } from '../../../rules/bog-a-ten/season';
import { mostRegulars, regularOf, type Roster } from '../../../rules/bog-a-ten/season/plan';
import { type SeasonBooks, termsOf } from '../../../rules/bog-a-ten/season/standings';
import { useCampaignActions } from '../../app/campaign-screens';
import ModalDialog from '../../ui/ModalDialog.vue';
import { named, nextEntrant } from '../setup/choices';
import EntrantRow from '../setup/EntrantRow.vue';
import TermsFields from './TermsFields.vue';

const { books } = defineProps<{ books: SeasonBooks }>();
const emit = defineEmits<{ close: [] }>();
const { amend } = useCampaignActions<Amendment>();

const terms = shallowRef(termsOf(books.plan, books.plan.seasons.length));
const rows = ref<Roster>(books.plan.crews.map((crew) => ({ id: crew.id, crew: regularOf(crew) })));
const hasSailed = (id: number | null) =>
  id !== null && books.played.some(({ members }) => members.includes(id));
const add = () => rows.value.push({ id: null, crew: nextEntrant(rows.value.map(({ crew }) => crew.colour)) });

async function save(): Promise<void> {
  const crews = rows.value.filter(
    ({ id, crew }) => id !== null || crew.name.trim() || crew.player !== 'person',
  );
  const roster = crews.map(({ id, crew }) => ({ id, crew: named(crew) }));
  if (await amend({ do: 'revise', terms: terms.value, roster })) emit('close');
}
</script>

<template>
  <ModalDialog title="Crews and points" :width="80" @close="emit('close')">
    <form id="crews-and-points" @submit.prevent="save">
      <div class="stack">
        <EntrantRow
          v-for="(row, i) in rows"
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
            @click="rows.splice(i, 1)"
          >
            ✕
          </button>
        </EntrantRow>
        <p><button v-if="rows.length < mostRegulars" type="button" @click="add">+ Add a crew</button></p>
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
