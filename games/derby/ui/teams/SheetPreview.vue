<script setup lang="ts">
import { attributes, costOf, supportCost, type Team } from '../../rules/teams/team';
import { lightened } from '../../rules/teams/colours';

defineProps<{ team: Team }>();
</script>

<template>
  <table aria-label="Preview">
    <tr>
      <th :style="{ color: lightened(team.colour) }">{{ team.name }}</th>
      <th v-for="title in [...attributes, 'cost']" :key="title" class="figure soft heading">
        {{ title }}
      </th>
    </tr>
    <tr v-for="(skater, i) in team.skaters" :key="i">
      <td>
        {{ skater.name }} <small v-if="skater.number" class="number">#{{ skater.number }}</small>
        <small class="soft">{{ skater.abilities.join(', ') }}</small>
      </td>
      <td v-for="attribute in attributes" :key="attribute" class="figure">
        {{ skater[attribute] === 11 ? 'J' : skater[attribute] }}
      </td>
      <td class="figure soft">{{ costOf(skater) }}</td>
    </tr>
    <tr v-for="(kind, i) in team.crew" :key="`crew ${i}`">
      <td colspan="5">
        {{ team.crewNames?.[kind] }} <small class="soft">{{ kind }}</small>
      </td>
      <td class="figure soft">{{ supportCost }}</td>
    </tr>
  </table>
</template>

<style scoped>
table {
  align-self: start;
  border-collapse: collapse;
  text-align: left;
}
td {
  border-top: 1px solid var(--raised);
}
.figure {
  width: 3.8rem;
  text-align: center;
}
.heading {
  font-size: 0.85rem;
  font-weight: 500;
  text-transform: capitalize;
}
.number {
  margin-right: 0.4em;
  color: var(--brass);
}
</style>
