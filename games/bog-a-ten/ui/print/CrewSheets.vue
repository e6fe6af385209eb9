<script setup lang="ts">
import { computed, ref } from 'vue';
import type { BogATen } from '../../rules';
import { isInGame } from '../../rules/crew';
import { maxJokers, usualPreset } from '../../rules/options';
import { maxCrews } from '../../rules/entrants';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import CutSheets from '../../../../renderer/kit/print/CutSheets.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import CrewSheet from './CrewSheet.vue';

const { seen } = usePrinting<BogATen>();
const subjects = computed(() => [
  ...(seen.value ? [{ id: 'game', name: 'As they stand' }] : []),
  { id: 'blank', name: 'Blank' },
]);
const { id } = useSubject(() => subjects.value);
const blanks = ref(4);
const anyGame = { ...usualPreset.options, rivalry: true, jokers: maxJokers };

const crews = computed(() =>
  seen.value && id.value === 'game'
    ? seen.value.view.crews.filter(isInGame)
    : Array.from({ length: Math.min(maxCrews, Math.max(1, blanks.value || 1)) }, () => null),
);
</script>

<template>
  <AidChoices>
    <div v-if="seen" class="field">
      Crews
      <OneOf v-model="id" label="Crews" :options="subjects.map((each) => [each.id, each.name] as const)" />
    </div>
    <div v-if="id === 'blank'" class="field">
      How many <NumberStepper v-model="blanks" label="How many" :least="1" :most="maxCrews" />
    </div>
  </AidChoices>
  <p v-if="crews.length === 0" class="nothing">No crew is left in this game. Choose blank sheets.</p>
  <CutSheets
    v-slot="{ item }"
    title="Bog-A-Ten crew sheets"
    :card="{ width: 188, height: 124 }"
    :items="crews"
  >
    <CrewSheet
      :crew="item"
      :options="seen?.staticData.options ?? anyGame"
      :islands="seen?.staticData.chart.islands.map(({ name }) => name) ?? ['', '', '', '', '']"
      :is-for-any-game="!seen"
    />
  </CutSheets>
</template>
