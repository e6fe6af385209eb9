<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue';
import { type ChosenColumns, inDoubt, missingFrom, offeredColumns } from '../../rules/sheet/columns';
import { type Field, headings } from '../../rules/sheet/headings';
import { isUnrated } from '../../rules/sheet/read';
import type { Roster } from '../../rules/sheet/rosters';
import { attributes } from '../../rules/teams/team';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';

const { roster } = defineProps<{ roster: Roster }>();
const chosen = defineModel<ChosenColumns>({ required: true });

const shown: Field[] = ['name', 'number', ...attributes, 'role', 'abilities', 'team'];
const offered = computed(() => offeredColumns(roster.table));
const unsettled = computed(() => [
  ...inDoubt(roster.columns),
  ...missingFrom(roster.columns).filter((field) => field === 'name' || !isUnrated(roster)),
]);

/** The section opens when a column is in doubt, and stays open so that it does not close under the pointer. */
const hasAsked = ref(false);
watchEffect(() => (hasAsked.value ||= unsettled.value.length > 0));

const undecided = '?';
function columnFor(field: Field): string {
  if (unsettled.value.includes(field)) return undecided;
  const [place] = roster.columns.get(field) ?? [];
  return [...offered.value].find(([, i]) => i === place)?.[0] ?? '';
}

/** A column holds one thing, so it leaves whatever it was chosen for before. */
function choose(field: Field, column: string): void {
  const others = Object.entries(chosen.value).filter(([, each]) => !column || each !== column);
  chosen.value = { ...Object.fromEntries(others), [field]: column };
}
</script>

<template>
  <details :open="hasAsked">
    <summary>Which column is which</summary>
    <div class="fields">
      <label v-for="field in shown" :key="field">
        <small :class="unsettled.includes(field) ? 'tone-bad' : 'soft'">{{ headings[field].heading }}</small>
        <select
          :value="columnFor(field)"
          :aria-label="`Column for ${headings[field].heading}`"
          :aria-invalid="unsettled.includes(field)"
          @change="choose(field, valueOfField($event))"
        >
          <option v-if="unsettled.includes(field)" :value="undecided" disabled>Choose…</option>
          <option value="">None</option>
          <option v-for="name in offered.keys()" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}
.fields {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.2rem 0.5rem;
  margin-top: 0.3rem;
}
select {
  width: 100%;
  padding: 0.2em;
  font-size: 0.9rem;
}
</style>
