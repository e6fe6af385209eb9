<script setup lang="ts">
import type { Sheet } from '../../../../protocol/direction';
import PagedSheet from './PagedSheet.vue';

defineProps<{ title: string; sheet: Sheet }>();
</script>

<template>
  <PagedSheet :title="title" :about="sheet.headline" :seconds="10">
    <table aria-label="Standings" :style="{ '--rows': sheet.rows.length + 1 }">
      <thead>
        <tr class="soft">
          <td colspan="2" />
          <th v-for="column in sheet.columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ place, name, colour, figures }, row) in sheet.rows" :key="row">
          <td class="soft">{{ place }}</td>
          <th class="name" scope="row">
            <div>
              <i :style="{ background: colour }" /><bdi>{{ name }}</bdi>
            </div>
          </th>
          <td v-for="(figure, i) in figures" :key="i">{{ figure }}</td>
        </tr>
      </tbody>
    </table>
  </PagedSheet>
</template>

<style scoped>
/* A short list gets larger type. A long one goes on to further pages, and never gets smaller type. */
table {
  width: 100%;
  font-size: clamp(1em, min(100cqh / var(--rows) / 1.75, 100cqw / 38), 1.5em);
}
th,
td {
  padding: 0.17em 0.4em;
  font-variant-numeric: tabular-nums;
  font-weight: 500;
  text-align: right;
  white-space: nowrap;
}
tr {
  break-inside: avoid;
}
tbody tr:nth-child(odd) {
  background: var(--panel);
}
.name {
  width: 100%;
  max-width: 0;
  font-weight: 700;
  text-align: left;
  line-height: 1.1;
  white-space: normal;
  overflow-wrap: anywhere;
}
.name div {
  display: flex;
  align-items: center;
}
i {
  flex: none;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.45em;
  border-radius: 50%;
}
tbody td:last-child {
  color: var(--brass-bright);
  font-weight: 700;
}
/* On a narrow screen the lesser figures are hidden, so that the names fit. */
@container (width < 35em) {
  tbody td:nth-child(n + 5):not(:last-child),
  thead th:nth-child(n + 4):not(:last-child) {
    display: none;
  }
}
</style>
