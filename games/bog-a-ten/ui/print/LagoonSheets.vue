<script setup lang="ts">
import { computed } from 'vue';
import { toRefs } from '@vueuse/core';
import { capital } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { terrainSchema } from '../../rules/chart/chart';
import { lagoonSizes } from '../../rules/lagoons/generator';
import BoardSheets from '../../../../renderer/kit/print/BoardSheets.vue';
import { usePrinting } from '../../../../renderer/kit/print/printing';
import SelectField from '../../../../renderer/kit/print/SelectField.vue';
import GroundPatch from './GroundPatch.vue';
import { boardOf, millimetresIn } from './lagoon-board';
import { sizeIds, useLagoonChoice } from './lagoon-choice';
import LagoonArt from './LagoonArt.vue';
import MoveRuler from './MoveRuler.vue';
import { grounds } from './texture';

const { subjects, id, generated, chart, starters } = useLagoonChoice();
const { seen } = usePrinting<BogATen>();
const steams = computed(() => seen.value?.staticData.options.fullSteam ?? true);
const board = computed(() => boardOf(chart.value));
const { seed, size } = toRefs(generated);
const sizes = sizeIds.map((each) => ({ id: each, name: lagoonSizes[each].name }));
const swatch = { x: -4, y: -2.5, width: 8, height: 5 };
</script>

<template>
  <BoardSheets :title="chart.name" :board="board" icons>
    <template #choices>
      <SelectField v-model="id" label="Lagoon" :options="subjects" />
      <template v-if="id.startsWith('seed:')">
        <label class="field">Seed <input v-model.lazy.trim="seed" maxlength="40" /></label>
        <SelectField v-model="size" label="Table" :options="sizes" />
      </template>
    </template>
    <template #default="{ part, scale }"
      ><LagoonArt :chart="chart" :part="part" :scale="scale" :starters="starters"
    /></template>
    <template #legend>
      <span v-for="terrain in terrainSchema.options" :key="terrain">
        <svg viewBox="-4 -2.5 8 5" width="8mm" height="5mm" aria-hidden="true">
          <rect v-bind="swatch" :fill="grounds[terrain].fill" />
          <GroundPatch :terrain="terrain" :outlines="null" :part="swatch" :pen="0.8" />
          <rect v-bind="swatch" fill="none" stroke="currentColor" stroke-width="0.3" />
        </svg>
        {{ capital(terrain) }}
      </span>
      <span>
        <svg viewBox="-10 -10 20 20" width="5mm" height="5mm" stroke="currentColor" aria-hidden="true">
          <path d="M-10 0H10M0-10V10" />
          <circle r="7" fill="#fff" />
        </svg>
        Start
      </span>
    </template>
    <template #measure="{ scale }"
      ><MoveRuler :unit="scale * millimetresIn(chart)" :steams="steams"
    /></template>
  </BoardSheets>
</template>
