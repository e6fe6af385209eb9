<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import type { Derby } from '../../rules';
import { jamsInHalf, minutesInHalf, type Options, optionsSchema } from '../../rules/setup';
import { useRemembered } from '../../../../renderer/kit/connection/remembered';
import AidChoices from '../../../../renderer/kit/print/AidChoices.vue';
import { usePrinting, useSubject } from '../../../../renderer/kit/print/printing';
import ReferenceSheets from '../../../../renderer/kit/print/ReferenceSheets.vue';
import { lengthInWords } from '../setup/half-length';
import { referenceFor } from './reference';

const { seen } = usePrinting<Derby>();
const options = useRemembered('print-derby-options', optionsSchema, optionsSchema.parse({}));
const subjects = computed(() => [
  ...(seen.value ? [{ id: 'game', name: 'Those of this bout', options: seen.value.staticData.options }] : []),
  { id: 'chosen', name: 'The options below', options: options.value },
]);
const { chosen, id } = useSubject(() => subjects.value);

const { least, most } = minutesInHalf;
const halves: Options['halfLength'][] = [
  ...jamsInHalf.map((jams) => ({ jams })),
  ...Array.from({ length: most - least + 1 }, (_, i) => ({ minutes: least + i })),
];
const option = <Name extends keyof Options>(name: Name) =>
  computed({
    get: () => options.value[name],
    set: (value) => (options.value = { ...options.value, [name]: value }),
  });
const [halfLength, jamRounds] = [option('halfLength'), option('jamRounds')];
</script>

<template>
  <AidChoices>
    <label v-if="seen" class="field">
      Rules
      <select v-model="id">
        <option v-for="each in subjects" :key="each.id" :value="each.id">{{ each.name }}</option>
      </select>
    </label>
    <template v-if="id === 'chosen'">
      <label class="field">
        A half
        <select v-model="halfLength">
          <option v-for="(half, i) in halves" :key="i" :value="half">
            {{ lengthInWords(half) }}
          </option>
        </select>
      </label>
      <label class="field">
        A jam
        <select v-model="jamRounds">
          <option v-for="rounds in 12" :key="rounds" :value="rounds">
            {{ count(rounds, 'round') }}
          </option>
        </select>
      </label>
    </template>
  </AidChoices>
  <ReferenceSheets :reference="referenceFor(chosen.options)" />
</template>
