<script setup lang="ts">
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { optionsSchema, usualPreset } from '../../rules/options';
import { faunaOf } from '../../rules/wildlife/fauna';
import { type HouseRules, houseRulesFormat } from '../../rules/wildlife/house-rules';
import { useRemembered } from '../../../../renderer/kit/connection/remembered';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import { useClubThings } from '../../../../renderer/kit/print/club-things';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import ReferenceSheets from '../../../../renderer/kit/print/ReferenceSheets.vue';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import { portraits } from '../creatures/portraits';
import RuleOptions from '../setup/RuleOptions.vue';
import { referenceFor } from './reference';
import type { Terms } from './wildlife';

const { seen } = usePrinting<BogATen>();
const own = useClubThings(houseRulesFormat);
const options = useRemembered('print-bog-a-ten-options', optionsSchema, usualPreset.options);

function termsOf(rules?: HouseRules): Terms {
  const inForce = rules?.options ?? options.value;
  return { options: inForce, fauna: faunaOf(inForce, rules ?? null), house: rules?.name ?? null };
}

const subjects = computed((): { id: string; name: string; terms: Terms }[] => [
  ...(seen.value ? [{ id: 'game', name: 'Those of this game', terms: seen.value.staticData }] : []),
  { id: 'chosen', name: 'The options below', terms: termsOf() },
  ...own.value.map(({ id, name, content }) => ({
    id,
    name: `House rules: ${name}`,
    terms: termsOf(content),
  })),
]);
const { chosen, id } = useSubject(() => subjects.value);
const reference = computed(() => referenceFor(chosen.value.terms));
</script>

<template>
  <AidChoices>
    <SelectField v-if="subjects.length > 1" v-model="id" label="Rules" :options="subjects" />
    <div v-if="id === 'chosen'" class="stack options"><RuleOptions v-model="options" /></div>
  </AidChoices>
  <ReferenceSheets :reference="reference" :pictures="portraits" />
</template>

<style scoped>
.options {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4em;
  font-size: 0.92rem;
}
.options :deep(h2) {
  font-size: 1.15rem;
}
.options :deep([type='checkbox']) {
  flex: none;
}
</style>
