<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '../../../../engine/words';
import type { Tabletop } from '../../rules/chart/chart';
import { mostIslands } from '../../rules/chart/limits';
import { checkPlayer, type Entrant } from '../../rules/entrants';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';

const { crews } = defineProps<{ crews: Entrant[] }>();
/** It changes the object that it is given. */
const tabletop = defineModel<Tabletop>({ required: true });

const bots = computed(() =>
  crews.flatMap((crew, i) =>
    checkPlayer(tabletop.value, crew) ? [crew.name.trim() || `crew ${i + 1}`] : [],
  ),
);

const units = [
  ['cm', 'cm'],
  ['mm', 'mm'],
] as const;

function resize(length: number): void {
  const { islands } = tabletop.value;
  if (length >= 1 && length <= mostIslands)
    tabletop.value.islands = Array.from({ length }, (_, i) => islands[i] ?? { name: '' });
}
</script>

<template>
  <p v-if="bots.length > 0" class="tone-bad" role="status">
    A bot cannot move a model. Choose Person for {{ listed(bots) }}, or play on the screen.
  </p>
  <p v-else class="soft">Move your own launches with a tape, and press one key for where each ends up.</p>
  <div class="row">
    Islands, besides the temple
    <NumberStepper
      :model-value="tabletop.islands.length"
      label="Islands on the table"
      :least="1"
      :most="mostIslands"
      @update:model-value="resize"
    />
    <span class="push">Measured in</span>
    <OneOf v-model="tabletop.unit" label="Unit" :options="units" />
  </div>
  <div class="names">
    <input
      v-for="(island, i) in tabletop.islands"
      :key="i"
      v-model="island.name"
      maxlength="60"
      :placeholder="`Island ${i + 1}`"
      :aria-label="`Name of island ${i + 1}`"
      @keydown.enter.prevent
    />
  </div>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  gap: 0.4rem;
}
</style>
