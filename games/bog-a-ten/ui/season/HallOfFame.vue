<script setup lang="ts">
import { computed } from 'vue';
import { isFinished } from '../../../../engine/series';
import { listed, shortened } from '../../../../engine/words';
import { careersOf, featsOf, type SeasonRecord, seasonOf } from '../../rules/season/standings';
import { type Counts, totalOf } from '../../rules/season/tally';
import { crewColours } from '../model/look';

/** Over every season. */
const { record } = defineProps<{ record: SeasonRecord }>();
const careers = computed(() => careersOf(record.plan, record.played.filter(isFinished)));
const crews = computed(() =>
  careers.value
    .map((career) => ({ ...career, ...featsOf(career) }))
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.idols - a.idols || totalOf(b.kills) - totalOf(a.kills)),
);
const everyone = computed(() => featsOf({ voyages: careers.value.flatMap(({ voyages }) => voyages) }));
const champions = computed(() =>
  record.plan.seasons.map((_, i) => seasonOf(record, i + 1)).filter((season) => season.champions.length > 0),
);
const inWords = (counts: Counts) =>
  counts.map(([name, times]) => `${name} ${times}`).join(', ') || 'None yet';
</script>

<template>
  <table class="figures" aria-label="Hall of fame">
    <thead>
      <tr>
        <th scope="col">Crew</th>
        <th class="number" scope="col" title="Idols brought home">Idols</th>
        <th class="number" scope="col" title="Creatures killed">Kills</th>
        <th class="number" scope="col">Retainers lost</th>
        <th class="number" scope="col">Mostly to</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="crew in crews" :key="crew.id ?? crew.name">
        <th class="name" scope="row">
          <bdi :style="{ color: crewColours[crew.colour] }">{{ crew.name }}</bdi>
        </th>
        <td class="number">{{ crew.idols }}</td>
        <td class="number" :title="inWords(crew.kills)">{{ totalOf(crew.kills) }}</td>
        <td class="number" :title="inWords(crew.lost)">{{ totalOf(crew.lost) }}</td>
        <td class="number soft">{{ shortened(crew.lost[0]?.[0] ?? '–', 18) }}</td>
      </tr>
    </tbody>
  </table>
  <p>
    <b>Creatures killed: </b><span class="soft">{{ inWords(everyone.kills) }}.</span>
  </p>
  <p>
    <b>Retainers lost to: </b><span class="soft">{{ inWords(everyone.lost) }}.</span>
  </p>
  <p v-for="{ season, champions: names } in champions" :key="season">
    <b>Champion of season {{ season }}: </b>{{ listed(names.map(({ name }) => name)) }}
  </p>
</template>
