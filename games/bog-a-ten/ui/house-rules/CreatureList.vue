<script setup lang="ts">
import { computed } from 'vue';
import { capital } from '../../../../engine/words';
import { type PublishedId, publishedIds } from '../../rules/wildlife/creatures';
import { faunaOf, speciesOf } from '../../rules/wildlife/fauna';
import { type HouseRules, maxHits, maxOwnCreatures } from '../../rules/wildlife/house-rules';
import { hauntsOf } from '../../rules/words/habits';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import type { Mistake } from './mistakes';
import OwnCreatureForm from './OwnCreatureForm.vue';

const { mistakes } = defineProps<{ mistakes: Mistake[] }>();
const rules = defineModel<HouseRules>({ required: true });

const wildlife = computed(() => ({
  fauna: faunaOf(rules.value.options, rules.value),
  options: rules.value.options,
}));
const usual = computed(() => ({ fauna: faunaOf(rules.value.options, null) }));

const wrongIn = (id: string) => mistakes.filter(({ creature }) => creature === id).map(({ field }) => field);

function setHits(id: PublishedId, hits: number): void {
  if (hits === speciesOf(usual.value, id).hits) Reflect.deleteProperty(rules.value.hits, id);
  else rules.value.hits[id] = hits;
}

function add(): void {
  const { creatures } = rules.value;
  let n = 1;
  while (creatures.some(({ id }) => id === `own-${n}`)) n += 1;
  const habits = { killsOnAce: false, undying: false, simultaneous: false };
  creatures.push({
    id: `own-${n}`,
    name: `Beast ${n}`,
    picture: 'crocodile',
    hits: 20,
    comes: 'single',
    ...habits,
  });
}

/** The cards that brought this creature go back to their published encounters. */
function remove(id: string): void {
  rules.value.creatures = rules.value.creatures.filter((each) => each.id !== id);
  for (const cells of Object.values(rules.value.encounters)) {
    for (const [cell, creature] of Object.entries(cells))
      if (creature === id) Reflect.deleteProperty(cells, cell);
  }
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <h3>Your own</h3>
      <button :disabled="rules.creatures.length >= maxOwnCreatures" @click="add">+ Add a creature</button>
    </div>
    <OwnCreatureForm
      v-for="(creature, i) in rules.creatures"
      :key="creature.id"
      :model-value="creature"
      :haunts="hauntsOf(wildlife, creature.id)"
      :wrong="wrongIn(creature.id)"
      @update:model-value="rules.creatures[i] = $event"
      @remove="remove(creature.id)"
    />
    <h3>Hits</h3>
    <div class="tiles published">
      <div v-for="id in publishedIds" :key="id" class="row" :class="{ 'tone-big': id in rules.hits }">
        <CreaturePortrait class="likeness" :picture="id" />
        <span class="one-line">{{ capital(speciesOf(usual, id).name) }}</span>
        <NumberStepper
          class="push"
          :model-value="speciesOf(wildlife, id).hits"
          :label="`Hits of the ${speciesOf(usual, id).name}`"
          :most="maxHits"
          :invalid="wrongIn(id).length > 0"
          @update:model-value="setHits(id, $event)"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
.published {
  --tile: 19rem;
  gap: 0.4rem 2rem;
  padding-right: 0.5rem;
}

.likeness {
  font-size: 1.9rem;
}
</style>
