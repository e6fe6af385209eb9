<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { columnOf, type Season } from '../../rules/season/standings';
import { crewColours } from '../model/look';

const { season } = defineProps<{ season: Season; veterans?: Map<number | null, number> }>();

/** How many games have a column of their own. */
const latest = 8;
const columns = computed(() => [...season.games.entries()].slice(-latest));
</script>

<template>
  <table class="figures" aria-label="Standings">
    <thead>
      <tr>
        <th class="number" scope="col">Place</th>
        <th scope="col">Crew</th>
        <th v-for="[i, game] in columns" :key="i" class="number" scope="col" :title="game.name">
          {{ columnOf(season, game) }}
        </th>
        <th class="number" scope="col">Played</th>
        <th class="number" scope="col">Won</th>
        <th class="number" scope="col">Idols</th>
        <th class="number" scope="col">Points</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="crew in season.standings" :key="crew.id ?? crew.name">
        <td class="number">{{ crew.games > 0 ? crew.place : '' }}</td>
        <th class="name" scope="row">
          <bdi :style="{ color: crewColours[crew.colour] }">{{ crew.name }}</bdi>
          <small v-if="crew.id === null" class="soft"> guest</small>
          <small v-else-if="veterans?.get(crew.id)" class="soft">
            ★ {{ count(veterans.get(crew.id) ?? 0, 'veteran') }}</small
          >
        </th>
        <td v-for="[i] in columns" :key="i" class="number soft">{{ crew.scores[i] ?? '–' }}</td>
        <td class="number">{{ crew.games }}</td>
        <td class="number">{{ crew.wins }}</td>
        <td class="number">{{ crew.idols }}</td>
        <td class="number total">
          <b>{{ crew.points }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
bdi,
.total {
  font-size: 1.2em;
}

small {
  margin-left: 0.4em;
  font-weight: 500;
}
</style>
