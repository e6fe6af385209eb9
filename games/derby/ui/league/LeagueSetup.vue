<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Beginning } from '../../rules/league/amendments';
import type { Roster, Terms } from '../../rules/league/plan';
import { shippedTeams } from '../../rules/setup';
import { useSetupDraft } from '../../../../renderer/kit/campaign/setup-draft';
import SetupColumns from '../../../../renderer/kit/campaign/SetupColumns.vue';
import { usualOptions } from '../setup/bout-options';
import EntryList from './EntryList.vue';
import TermsFields from './TermsFields.vue';

const emit = defineEmits<{ begin: [choices: Beginning] }>();
const terms = shallowRef<Terms>({ league: 'minor', legs: 1, options: usualOptions() });
const roster = shallowRef<Roster>(
  shippedTeams.map((team, i) => ({
    id: null,
    entry: i === 0 ? { team, player: 'person', cards: 'real' } : { team, player: 'club', cards: 'dealt' },
  })),
);
useSetupDraft(roster, terms);
</script>

<template>
  <SetupColumns
    action="Begin the league"
    @begin="emit('begin', { terms, entries: roster.map(({ entry }) => entry) })"
  >
    <h2>Teams</h2>
    <p class="soft">2 to 12, coached by people or by bots.</p>
    <EntryList v-model="roster" :league="terms.league" />
    <template #terms>
      <h2>League</h2>
      <TermsFields v-model="terms" />
    </template>
  </SetupColumns>
</template>
