<script setup lang="ts">
import { placeOnRoll } from '../../rules/open/roll';
import type { Honour, OpenTable } from '../../rules/open/state';

/** The roll of honour as a plain table, for a report or for paper. */
defineProps<{ table: OpenTable; honours: Honour[] }>();
</script>

<template>
  <table>
    <thead>
      <tr>
        <th class="number" :style="{ width: 0 }">Place</th>
        <th>Crew</th>
        <th class="number">Turns</th>
        <th class="number">Survivors</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, turns, men } in honours" :key="id">
        <td class="number">{{ placeOnRoll(table, turns) }}</td>
        <th scope="row">
          <bdi>{{ name }}</bdi>
        </th>
        <td class="number">{{ turns }}</td>
        <td class="number">{{ men }}</td>
      </tr>
    </tbody>
  </table>
</template>
