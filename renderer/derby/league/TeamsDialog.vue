<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { same } from '../../../engine/json';
import type { Amendment } from '../../../rules/derby/league/amendments';
import type { Roster, Terms } from '../../../rules/derby/league/plan';
import type { Season } from '../../../rules/derby/league/table';
import { useCampaignActions } from '../../app/campaign-screens';
import ModalDialog from '../../ui/ModalDialog.vue';
import EntryList from './EntryList.vue';
import TermsFields from './TermsFields.vue';

const { season } = defineProps<{ season: Season }>();
const emit = defineEmits<{ close: [] }>();
const { amend } = useCampaignActions<Amendment>();
const { clubs, ...before } = season.terms;
const entered: Roster = clubs.map(({ id, ...entry }) => ({ id, entry }));
const terms = shallowRef<Terms>(before);
const roster = shallowRef(entered);
const begun = season.bouts.length > 0;

async function save(): Promise<void> {
  if (await amend({ do: 'revise', terms: terms.value, roster: roster.value })) emit('close');
}

/** A team may have taken an evening to build, so Esc does not throw it away. */
const warned = ref(false);
function leave(): void {
  if (same([terms.value, roster.value], [before, entered])) emit('close');
  else warned.value = true;
}
</script>

<template>
  <ModalDialog title="Teams and terms" :width="78" @close="leave">
    <div class="halves">
      <div class="stack"><EntryList v-model="roster" :league="terms.league" :begun="begun" /></div>
      <div class="stack">
        <TermsFields v-model="terms" :begun="begun" />
        <p v-if="begun" class="soft">
          Changes apply from each team's next bout. Teams can come and go before the next season begins.
        </p>
      </div>
    </div>
    <template #actions>
      <p v-if="warned" class="tone-big" role="alert">These changes are not saved yet.</p>
      <button @click="emit('close')">{{ warned ? 'Throw them away' : 'Cancel' }}</button>
      <button class="primary" @click="save">Save</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr);
  gap: 1.6rem;
}

.halves > div {
  grid-template-columns: minmax(0, 1fr);
}
@media (width < 64rem) {
  .halves {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
