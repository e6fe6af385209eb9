<script setup lang="ts">
import { computed, ref } from 'vue';
import type { BogATen } from '../../rules';
import { isInGame } from '../../rules/crew';
import type { Company } from '../../rules/expedition/company';
import type { Crew } from '../../rules/state';
import { maxJokers, usualPreset } from '../../rules/options';
import { maxCrews } from '../../rules/entrants';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import CutSheets from '../../../../renderer/kit/print/CutSheets.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import { useCampaignCrews } from './campaign-crews';
import CrewSheet from './CrewSheet.vue';

const { seen } = usePrinting<BogATen>();
const { subjects: campaigns, expedition } = useCampaignCrews();
const subjects = computed(() => [
  ...campaigns,
  ...(seen.value ? [{ id: 'game', name: 'As they stand' }] : []),
  { id: 'blank', name: 'Blank' },
]);
const { id } = useSubject(() => subjects.value);
const blanks = ref(4);
const anyGame = { ...usualPreset.options, rivalry: true, jokers: maxJokers };

const crews = computed((): { crew: Crew | null; company?: Company }[] => {
  if (id.value === 'game') return seen.value?.view.crews.filter(isInGame).map((crew) => ({ crew })) ?? [];
  if (id.value !== 'blank')
    return expedition.value?.companies.map((company) => ({ crew: null, company })) ?? [];
  return Array.from({ length: Math.min(maxCrews, Math.max(1, blanks.value || 1)) }, () => ({ crew: null }));
});
</script>

<template>
  <AidChoices>
    <div v-if="subjects.length > 1" class="field">
      Crews
      <OneOf v-model="id" label="Crews" :options="subjects.map((each) => [each.id, each.name] as const)" />
    </div>
    <div v-if="id === 'blank'" class="field">
      How many <NumberStepper v-model="blanks" label="How many" :least="1" :most="maxCrews" />
    </div>
  </AidChoices>
  <p v-if="crews.length === 0 && id === 'game'" class="nothing">
    No crew is left in this game. Choose blank sheets.
  </p>
  <CutSheets
    v-slot="{ item }"
    title="Bog-A-Ten crew sheets"
    :card="{ width: 188, height: 124 }"
    :items="crews"
  >
    <CrewSheet
      v-bind="item"
      :options="seen?.staticData.options ?? expedition?.options ?? anyGame"
      :islands="seen?.staticData.chart.islands.map(({ name }) => name) ?? ['', '', '', '', '']"
      :is-for-any-game="!seen"
    />
  </CutSheets>
</template>
