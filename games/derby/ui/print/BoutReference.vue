<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import type { Derby } from '../../rules';
import { jamsInHalf, minutesInHalf, type Options } from '../../rules/setup';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import ReferenceSheets from '../../../../renderer/kit/print/ReferenceSheets.vue';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import { useBoutOptions } from '../setup/bout-options';
import { lengthInWords } from '../setup/half-length';
import FormationFigures from './FormationFigures.vue';
import { presetChoices, useChosenOptions } from './printed-options';
import { referenceFor } from './reference';

const { seen } = usePrinting<Derby>();
const options = useChosenOptions();
const subjects = computed(() => [
  ...(seen.value ? [{ id: 'game', name: 'Those of this bout', options: seen.value.staticData.options }] : []),
  { id: 'chosen', name: 'The options below', options: options.value },
]);
const { chosen, id } = useSubject(() => subjects.value);

const { least, most } = minutesInHalf;
const lengths: Options['halfLength'][] = [
  ...jamsInHalf.map((jams) => ({ jams })),
  ...Array.from({ length: most - least + 1 }, (_, i) => ({ minutes: least + i })),
];
const halves = lengths.map((half) => ({ id: half, name: lengthInWords(half) }));
const jams = Array.from({ length: 12 }, (_, i) => ({ id: i + 1, name: count(i + 1, 'round') }));
const { preset, halfLength, jamRounds } = useBoutOptions(options);
</script>

<template>
  <AidChoices>
    <SelectField v-if="seen" v-model="id" label="Rules" :options="subjects" />
    <template v-if="id === 'chosen'">
      <SelectField v-model="preset" label="Playing" :options="presetChoices" />
      <SelectField v-model="halfLength" label="A half" :options="halves" />
      <SelectField v-model="jamRounds" label="A jam" :options="jams" />
    </template>
  </AidChoices>
  <ReferenceSheets :reference="referenceFor(chosen.options)"
    ><template #figure><FormationFigures /></template
  ></ReferenceSheets>
</template>
