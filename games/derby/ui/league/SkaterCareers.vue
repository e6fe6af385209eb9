<script setup lang="ts">
import type { Career } from '../../rules/league/careers';
import type { Statistic } from '../../rules/league/tally';
import { lightened } from '../../rules/teams/colours';

/** With an `order`, the headings are buttons that choose the column to sort by. */
defineProps<{ careers: Career[] }>();
const order = defineModel<Statistic | 'bouts'>('order');
const columns = [
  ['bouts', 'Bouts'],
  ['jams', 'Jams'],
  ['points', 'Points'],
  ['blocks', 'Blocks'],
  ['hits', 'Stops'],
  ['penalties', 'Penalties'],
  ['injuries', 'Injuries'],
] as const;
</script>

<template>
  <table class="figures" aria-label="Skaters">
    <thead>
      <tr>
        <th scope="col">Skater</th>
        <th
          v-for="[what, heading] in columns"
          :key="what"
          class="number"
          scope="col"
          :aria-sort="order === what ? 'descending' : undefined"
        >
          <button v-if="order" class="plain" :class="{ 'tone-big': order === what }" @click="order = what">
            {{ heading }}
          </button>
          <template v-else>{{ heading }}</template>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="career in careers" :key="`${career.club.id}/${career.name}`">
        <th class="name" scope="row">
          <bdi>{{ career.name }}</bdi>{{ ' '
          }}<small :style="{ color: lightened(career.club.team.colour) }">{{ career.club.team.short }}</small>
        </th>
        <td v-for="[what] in columns" :key="what" class="number">{{ career[what] }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
button {
  padding: 0;
}
</style>
