<script setup lang="ts">
import { computed } from 'vue';
import type { Roster } from '../../rules/league/plan';
import type { Season } from '../../rules/league/table';
import DraftBanner from '../../../../renderer/kit/drafts/DraftBanner.vue';
import { useRevision } from '../../../../renderer/kit/campaign/revision';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import EntryList from './EntryList.vue';
import TermsFields from './TermsFields.vue';

const { season, number } = defineProps<{
  season: Season;
  number: number;
  isCareer: boolean;
  setSheets: number[];
}>();
const emit = defineEmits<{ close: [] }>();

function saved() {
  const { clubs, ...terms } = season.terms;
  const roster: Roster = clubs.map(({ id, ...entry }) => ({ id, entry }));
  return { terms, roster };
}

const begun = computed(() => season.bouts.length > 0);
const { form, banner, save } = useRevision({
  what: 'Teams and terms',

  saved,
  season: () => number,
  linkedKeys: { 'the length of a half': ['halfLength'], 'the way to play': ['preset', 'jamRounds'] },
  onSaved: () => emit('close'),
});
</script>

<template>
  <ModalDialog title="Teams and terms" :width="78" @close="emit('close')">
    <template #banner><DraftBanner :banner="banner" /></template>
    <div class="split folds halves">
      <div class="stack bounded">
        <EntryList v-model="form.roster" :league="form.terms.league" :begun :is-career :set-sheets />
      </div>
      <div class="stack bounded">
        <TermsFields v-model="form.terms" :begun :is-career />
        <p v-if="begun" class="soft">
          Changes apply from each team's next bout. Teams can come and go, and the way to play can change,
          before the next season begins.
        </p>
      </div>
    </div>
    <template #actions>
      <button @click="emit('close')">Not now</button>
      <button class="primary" @click="save(form)">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  --split: 1.7fr;
  gap: 1.6rem;
}
</style>
