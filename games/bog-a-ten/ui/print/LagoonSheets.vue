<script setup lang="ts">
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import { terrainSchema } from '../../rules/chart/chart';
import { lagoonSizes } from '../../rules/lagoons/generator';
import BoardSheets from '../../../../renderer/kit/print/BoardSheets.vue';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import GroundPatch from './GroundPatch.vue';
import { boardOf, millimetresIn } from './lagoon-board';
import { useLagoonChoice } from './lagoon-choice';
import LagoonArt from './LagoonArt.vue';
import MoveRuler from './MoveRuler.vue';
import { grounds } from './texture';

const { subjects, id, generated, chart, starters } = useLagoonChoice();
const board = computed(() => boardOf(chart.value));
const size = computed({
  get: () => generated.value.size,
  set: (wanted) => (generated.value = { ...generated.value, size: wanted }),
});
const swatch = { x: -4, y: -2.5, width: 8, height: 5 };
</script>

<template>
  <BoardSheets :title="chart.name" :board="board" icons>
    <template #choices>
      <label class="field">
        Lagoon
        <select v-model="id">
          <option v-for="each in subjects" :key="each.id" :value="each.id">{{ each.name }}</option>
        </select>
      </label>
      <template v-if="id.startsWith('seed:')">
        <label class="field">
          Seed
          <input
            :value="generated.seed"
            maxlength="40"
            @change="generated = { size, seed: valueOfField($event).trim() }"
          />
        </label>
        <label class="field">
          Table
          <select v-model="size">
            <option v-for="({ name }, each) in lagoonSizes" :key="each" :value="each">{{ name }}</option>
          </select>
        </label>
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
    <template #measure="{ scale }"><MoveRuler :unit="scale * millimetresIn(chart)" /></template>
  </BoardSheets>
</template>
