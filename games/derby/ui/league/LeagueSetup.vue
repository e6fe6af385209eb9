<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { styleSchema } from '../../rules/career/styles';
import type { Beginning } from '../../rules/league/amendments';
import type { Roster, Terms } from '../../rules/league/plan';
import { shippedTeams } from '../../rules/setup';
import { useSetupDraft } from '../../../../renderer/kit/campaign/setup-draft';
import SetupColumns from '../../../../renderer/kit/campaign/SetupColumns.vue';
import PresetCards from '../../../../renderer/kit/widgets/PresetCards.vue';
import { usualOptions } from '../setup/bout-options';
import EntryList from './EntryList.vue';
import TermsFields from './TermsFields.vue';

const emit = defineEmits<{ begin: [choices: Beginning] }>();
const terms = shallowRef<Terms & { isPlain?: boolean }>({
  league: 'minor',
  legs: 1,
  options: usualOptions(),
});
const roster = shallowRef<Roster>(
  shippedTeams.map((team, i) => ({
    id: null,
    entry:
      i === 0
        ? { team, player: 'person', cards: 'real' }
        : { team, player: 'club', cards: 'dealt', style: styleSchema.options[i - 1] },
  })),
);
useSetupDraft(roster, terms);

const kinds = [
  {
    id: 'career',
    name: 'Career',
    about:
      'Skaters grow, get hurt and retire. Coaches make a choice each week, and draft rookies. The league keeps records and grudges.',
  },
  {
    id: 'plain',
    name: 'Plain league',
    about:
      'Fixtures, a table and a final. Teams stay as you write them, and each season has a larger budget.',
  },
] as const;
const kind = computed({
  get: () => (terms.value.isPlain ? 'plain' : 'career'),
  set: (now) => (terms.value = { ...terms.value, isPlain: now === 'plain' }),
});

function begin(): void {
  const { isPlain, ...chosen } = terms.value;
  const entries = roster.value.map(({ entry }) => (isPlain ? { ...entry, style: undefined } : entry));
  emit('begin', { terms: chosen, entries, ...(!isPlain && { career: { seed: crypto.randomUUID() } }) });
}
</script>

<template>
  <SetupColumns action="Begin the league" @begin="begin">
    <PresetCards v-model="kind" label="Kind of league" :presets="kinds" />
    <h2>Teams</h2>
    <p class="soft">2 to 12, coached by people or by bots.</p>
    <EntryList v-model="roster" :league="terms.league" :is-career="kind === 'career'" />
    <template #terms>
      <h2>League</h2>
      <TermsFields v-model="terms" :is-career="kind === 'career'" />
    </template>
  </SetupColumns>
</template>
