<script setup lang="ts">
import { computed, reactive } from 'vue';
import { anySuit, type Rank, type Suit, suitSymbol } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import { type Terrain, terrainSchema } from '../../rules/chart/chart';
import { editableRanks, type HouseRules } from '../../rules/wildlife/house-rules';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import { suitsOf, useEncounterCells } from './encounter-cells';

const rules = defineModel<HouseRules>({ required: true });
const { fauna, creatureAt, publishedAt, put } = useEncounterCells(rules);
const terrains = terrainSchema.options;
/** The ranks that the user has opened out by suit. */
const opened = reactive(new Set<Rank>());

const choices = computed(() =>
  Object.entries(fauna.value.creatures)
    .filter(([id]) => id !== 'tentacle')
    .map(([id, { name }]) => ({ id, name: capital(name) }))
    .sort((a, b) => a.name.localeCompare(b.name)),
);

const differs = (rank: Rank) =>
  terrains.some((terrain) => new Set(suitsOf(rank).map((suit) => creatureAt(terrain, rank, suit))).size > 1);

function cellOf(terrain: Terrain, rank: Rank, some: Suit[]) {
  const creature = creatureAt(terrain, rank, some[0] ?? 'H');
  const changed = some.some((suit) => creature !== publishedAt(terrain, rank, suit));
  return { terrain, creature, changed, picture: fauna.value.creatures[creature]?.picture };
}

const rows = computed(() =>
  editableRanks.toReversed().flatMap((rank) => {
    const bySuit = differs(rank) || opened.has(rank);
    return (bySuit ? suitsOf(rank).map((suit) => [suit]) : [suitsOf(rank)]).map((some) => {
      const card = { rank, suits: bySuit ? (some[0] ?? anySuit) : anySuit } as const;
      return {
        rank,
        some,
        card,
        bySuit,
        name: rank + suitSymbol(card),
        cells: terrains.map((terrain) => cellOf(terrain, rank, some)),
      };
    });
  }),
);
</script>

<template>
  <table>
    <thead>
      <tr>
        <th>Card</th>
        <th v-for="terrain in terrains" :key="terrain">{{ capital(terrain) }}</th>
        <td><button class="plain soft" @click="rules.encounters = {}">Reset all</button></td>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ rank, some, card, bySuit, name, cells } in rows" :key="name">
        <th scope="row"><PlayingCard :card="card" /></th>
        <td v-for="{ terrain, creature, changed, picture } in cells" :key="terrain">
          <div class="row cell">
            <CreaturePortrait v-if="picture" :picture="picture" />
            <select
              :value="creature"
              :class="{ changed, soft: !creature }"
              :aria-label="`${name}, ${terrain}`"
              @change="put(terrain, rank, some, valueOfField($event))"
            >
              <option value="">Nothing</option>
              <option v-for="choice in choices" :key="choice.id" :value="choice.id">{{ choice.name }}</option>
            </select>
          </div>
        </td>
        <td>
          <button v-if="!bySuit" class="plain soft" :aria-label="`${rank} by suit`" @click="opened.add(rank)">
            By suit
          </button>
        </td>
      </tr>
    </tbody>
  </table>
  <p class="soft">
    Your changes are edged in gold. The ace of spades always wakes Bog-A-Ten, and 2 to 6 are always quiet.
  </p>
</template>

<style scoped>
table {
  width: 100%;
  margin-bottom: 0.5rem;
  border-collapse: collapse;
  overflow-wrap: normal;
}

thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--panel);
  font-family: var(--display);
}

th {
  font-weight: 400;
}

tbody th {
  font-size: 0.9rem;
}

td,
th {
  padding: 0.15rem 0.4rem;
}

button {
  font-family: var(--font);
  white-space: nowrap;
}

.cell {
  justify-content: end;
  gap: 0.3rem;
  font-size: 1.7rem;
}

select {
  width: 11rem;
  padding-inline: 0.4em;
  font-size: 1rem;
}

.changed {
  border-color: var(--brass);
  box-shadow: 0 0 0 1px var(--brass);
}
</style>
