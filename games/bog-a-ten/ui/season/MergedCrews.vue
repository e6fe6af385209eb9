<script setup lang="ts">
import { computed, ref } from 'vue';
import { isFinished } from '../../../../engine/series';
import { alike } from '../../../../engine/words';
import type { Roster } from '../../rules/season/roster';
import { careersOf, type SeasonRecord } from '../../rules/season/standings';
import { nextEntrant } from '../setup/choices';

const { record } = defineProps<{ record: SeasonRecord }>();
const roster = defineModel<Roster>({ required: true });

const merged = computed(() => roster.value.filter(({ mergedInto }) => mergedInto !== undefined));
const crews = computed(() => roster.value.filter((row) => row.id !== null && !merged.value.includes(row)));
/** A name can also have been mistyped by someone who joined in mid-game, and so is on no roster. */
const guests = computed((): Roster =>
  careersOf(record.plan, record.played.filter(isFinished))
    .filter(({ id, name }) => id === null && !roster.value.some(({ crew }) => alike(crew.name, name)))
    .map(({ name, colour }) => ({ id: null, crew: { ...nextEntrant([]), name, colour } })),
);
const sources = computed(() => [...crews.value, ...guests.value]);

const keyOf = ({ id, crew }: Roster[number]) => id ?? crew.name;
const from = ref<number | string>('');
const into = ref<number | string>('');
const source = computed(() => sources.value.find((row) => keyOf(row) === from.value));
const targets = computed(() => crews.value.filter((row) => row !== source.value));
const target = computed(() => targets.value.find(({ id }) => id === into.value));

function merge(): void {
  if (!source.value) return;
  const row = { ...source.value, mergedInto: target.value?.id ?? undefined };
  const place = roster.value.indexOf(source.value);
  roster.value = place < 0 ? [...roster.value, row] : roster.value.with(place, row);
  from.value = into.value = '';
}

function separate(row: Roster[number]): void {
  roster.value = roster.value.map((each) => (each === row ? { id: row.id, crew: row.crew } : each));
}

const nameOf = (id?: number) => roster.value.find((row) => row.id === id)?.crew.name;
</script>

<template>
  <section v-if="sources.length > 1 || merged.length > 0" class="stack bounded">
    <h3>One player under two names</h3>
    <p v-for="row in merged" :key="keyOf(row)" class="row">
      <span class="one-line">
        <bdi class="bold">{{ row.crew.name }}</bdi> counts as
        <bdi class="bold">{{ nameOf(row.mergedInto) }}</bdi>
      </span>
      <button
        type="button"
        class="push rigid"
        :aria-label="`Separate ${row.crew.name}`"
        @click="separate(row)"
      >
        Separate
      </button>
    </p>
    <p v-if="sources.length > 1" class="row">
      Merge
      <select v-model="from" class="fill" aria-label="Crew to merge">
        <option value="" disabled>The wrong name</option>
        <option v-for="row in sources" :key="keyOf(row)" :value="keyOf(row)">{{ row.crew.name }}</option>
      </select>
      into
      <select v-model="into" class="fill" aria-label="Crew to merge it into">
        <option value="" disabled>The right name</option>
        <option v-for="row in targets" :key="keyOf(row)" :value="keyOf(row)">{{ row.crew.name }}</option>
      </select>
      <button type="button" class="rigid" :disabled="!source || !target" @click="merge">Merge</button>
    </p>
  </section>
</template>

<style scoped>
section {
  gap: 0.45rem;
  border-top: 1px solid var(--line);
  padding-top: 0.6rem;
}
</style>
