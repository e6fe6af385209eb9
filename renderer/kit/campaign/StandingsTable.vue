<script setup lang="ts">
import type { Standings } from './season-summary';

defineProps<{ standings: Standings }>();
</script>

<template>
  <table class="figures" aria-label="Standings">
    <thead>
      <tr>
        <th class="number" scope="col">Place</th>
        <th scope="col">{{ standings.entrant }}</th>
        <th v-for="({ heading, title }, i) in standings.columns" :key="i" class="number" scope="col" :title>
          {{ heading }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, i) in standings.rows" :key="i" :class="{ cut: i === standings.qualifiers }">
        <td class="number">{{ row.place }}</td>
        <th class="name" scope="row">
          <bdi :style="{ color: row.colour }">{{ row.name }}</bdi>
          <small v-if="row.note" class="soft">{{ ` ${row.note}` }}</small>
        </th>
        <td
          v-for="({ faint }, j) in standings.columns.slice(0, -1)"
          :key="j"
          class="number"
          :class="{ soft: faint }"
        >
          {{ row.figures[j] }}
        </td>
        <td class="number total">
          <b>{{ row.figures.at(-1) }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
bdi,
.total {
  font-size: var(--standings-size, 1.2em);
}

small {
  margin-left: var(--standings-note-gap, 0.4em);
  font-weight: 500;
}

.figures .cut {
  border-top: 2px dashed var(--line);
}
</style>
