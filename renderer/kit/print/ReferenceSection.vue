<script setup lang="ts">
import GameIcon from '../widgets/GameIcon.vue';
import type { Section } from './reference';

defineProps<{ section: Section; pictures?: Record<string, { picture: string; colour: string }> }>();

/** Only a word too long for any column is broken. */
const wrapOf = (cell: string | number | undefined) => ({ unbroken: /\S{17}/.test(`${cell}`) });
</script>

<template>
  <div class="section" :class="{ wide: section.wide }">
    <h3>
      {{ section.title }} <small>{{ section.rule }}</small>
    </h3>
    <slot v-if="section.hasFigure" />
    <table v-if="section.table" :class="{ centred: section.table.centred }">
      <thead>
        <tr>
          <th v-for="(cell, i) in section.table.head" :key="i" scope="col">{{ cell }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ picture = '', cells: [first, ...rest] }, row) in section.table.rows" :key="row">
          <th scope="row">
            <span class="row-name row">
              <GameIcon
                v-if="pictures?.[picture]"
                :path="pictures[picture].picture"
                :style="{ color: pictures[picture].colour }"
              />
              <bdi :class="wrapOf(first)">{{ first }}</bdi>
            </span>
          </th>
          <td v-for="(cell, i) in rest" :key="i" :class="wrapOf(cell)">
            <bdi>{{ cell }}</bdi>
          </td>
        </tr>
      </tbody>
    </table>
    <component :is="section.numbered ? 'ol' : 'ul'" v-if="section.points" class="points">
      <li v-for="[lead, text] in section.points.filter((point) => point !== false)" :key="lead">
        <b>{{ lead }}</b> {{ text }}
      </li>
    </component>
  </div>
</template>

<style scoped>
.section {
  padding-bottom: 0.95em;
  break-inside: avoid;
}
.wide {
  column-span: all;
}
h3 {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  border-bottom: 0.3mm solid var(--print-accent);
  padding-bottom: 0.1em;
  color: var(--print-accent);
  font-size: 1.3em;
}
small {
  color: var(--print-soft);
  font: 500 0.6em var(--font);
}
table {
  width: 100%;
  border-collapse: collapse;
  overflow-wrap: break-word;
}
th,
td {
  border-bottom: 0.15mm solid var(--print-rule);
  padding: 0.16em 0.4em;
  text-align: left;
}
.unbroken {
  overflow-wrap: anywhere;
}
.wide tbody th {
  white-space: nowrap;
}
thead th {
  background: var(--print-tint);
  font-size: 0.9em;
}
.centred :is(th, td):not(:first-child) {
  text-align: center;
}
.row-name {
  gap: 0.4em;
}
.row-name svg {
  margin-block: -0.1em;
  font-size: 1.4em;
}
.points {
  padding: 0.15em 0 0;
  list-style: none;
}
li {
  margin-top: 0.22em;
}
ol.points {
  padding-left: 1.4em;
  list-style: decimal;
}
li::marker {
  color: var(--print-accent);
  font-weight: 700;
}
</style>
