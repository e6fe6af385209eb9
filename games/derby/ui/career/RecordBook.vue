<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { recordNames } from '../../rules/career/billing';
import type { Feat } from '../../rules/career/records';
import { roundOf } from '../../rules/career/story/words';
import { lightened } from '../../rules/teams/colours';

defineProps<{ records: Feat[] }>();
</script>

<template>
  <table class="figures" aria-label="Records">
    <thead>
      <tr>
        <th scope="col">Record</th>
        <th class="number" scope="col">Best</th>
        <th scope="col">Held by</th>
        <th scope="col">Since</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ kind, value, holder, club, bout } in records" :key="kind">
        <th class="nowrap" scope="row">{{ capital(recordNames[kind]) }}</th>
        <td class="number">
          <b class="tone-big">{{ value }}</b>
        </td>
        <td class="name">
          <bdi v-if="kind !== 'score'">{{ `${holder}, ` }}</bdi>
          <bdi :style="{ color: lightened(club.team.colour) }">{{ club.team.short }}</bdi>
        </td>
        <td class="soft nowrap">Season {{ bout.season }}, {{ roundOf(bout) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
b {
  font: 1.4rem/1 var(--display);
}
</style>
