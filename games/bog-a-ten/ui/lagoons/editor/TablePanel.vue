<script setup lang="ts">
import { computed } from 'vue';
import { lagoonSizes } from '../../../rules/lagoons/generator';
import { valueOfField } from '../../../../../renderer/kit/widgets/fields';
import OneOf from '../../../../../renderer/kit/widgets/OneOf.vue';
import type { Editor } from './editor';
import { resize, type Table } from './edits/table';
import EntryField from './EntryField.vue';

const { editor } = defineProps<{ editor: Editor }>();
const { drawing, chart } = editor;

const sizes = Object.values(lagoonSizes);
const units = [
  ['cm', 'cm'],
  ['mm', 'mm'],
] as const;
const usual = computed(() =>
  sizes.find(
    ({ width, height, unit }) =>
      width === chart.value.width && height === chart.value.height && unit === chart.value.unit,
  ),
);

const change = (table?: Partial<Table>) => editor.commit(resize(drawing.value, { ...chart.value, ...table }));
</script>

<template>
  <section class="stack">
    <div class="row">
      <h3>Table</h3>
      <select
        class="push"
        aria-label="Table size"
        :value="usual?.name ?? ''"
        @change="change(sizes.find(({ name }) => name === valueOfField($event)))"
      >
        <option v-for="{ name } in sizes" :key="name" :value="name">{{ name }}</option>
        <option v-if="!usual" value="">Our own size</option>
      </select>
    </div>
    <div class="row">
      <EntryField
        :value="chart.width"
        type="number"
        aria-label="Table width"
        @enter="change({ width: Number($event) })"
      />
      ×
      <EntryField
        :value="chart.height"
        type="number"
        aria-label="Table depth"
        @enter="change({ height: Number($event) })"
      />
      <OneOf
        :model-value="chart.unit"
        label="Unit"
        :options="units"
        @update:model-value="change({ unit: $event })"
      />
    </div>
  </section>
</template>

<style scoped>
input {
  flex: 1;
  width: 0;
  padding-inline: 0.5em 0.2em;
}
select {
  padding-block: 0.25em;
}
</style>
