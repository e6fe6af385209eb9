<script setup lang="ts">
import type { Row } from '../../rules/league/table';
import { lightened } from '../../rules/teams/colours';
import { signed } from './words';

defineProps<{ table: Row[] }>();
const columns = [
  ['played', 'Played'],
  ['won', 'Won'],
  ['drawn', 'Drawn'],
  ['lost', 'Lost'],
  ['scored', 'For'],
  ['against', 'Against'],
] as const;
</script>

<template>
  <table class="figures" aria-label="Standings">
    <thead>
      <tr>
        <th class="number" scope="col">Place</th>
        <th scope="col">Team</th>
        <th v-for="[what, heading] in columns" :key="what" class="number" scope="col">{{ heading }}</th>
        <th class="number" scope="col" title="Points difference">Diff</th>
        <th class="number" scope="col">Points</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, i) in table" :key="row.club.id" :class="{ cut: i === 2 }">
        <td class="number">{{ i + 1 }}</td>
        <th class="name" scope="row">
          <bdi :style="{ color: lightened(row.club.team.colour) }">{{ row.club.team.name }}</bdi>
          <small v-if="row.club.player !== 'person'" class="soft"> bot</small>
        </th>
        <td v-for="[what] in columns" :key="what" class="number">{{ row[what] }}</td>
        <td class="number">{{ signed(row.difference) }}</td>
        <td class="number total">
          <b>{{ row.points }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
bdi,
.total {
  font-size: 1.15em;
}

small {
  margin-left: 0.3em;
  font-weight: 500;
}

/* Those above it play the final. */
.figures .cut {
  border-top: 2px dashed var(--line);
}
</style>
