<script setup lang="ts">
import { computed, ref } from 'vue';
import { careersOf } from '../../rules/league/careers';
import type { LeagueRecord } from '../../rules/league/table';
import type { Statistic } from '../../rules/league/tally';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import SkaterCareers from './SkaterCareers.vue';

const { record, season } = defineProps<{ record: LeagueRecord; season: number }>();
const spans = [
  ['season', 'This season'],
  ['career', 'Whole careers'],
] as const;
const span = ref<'season' | 'career'>('career');
const order = ref<Statistic | 'bouts'>('points');
const club = ref<number | null>(null);
const shown = ref(8);

const all = computed(() => careersOf(record, span.value === 'season' ? season : null));
const clubs = computed(() => [...new Set(all.value.map((career) => career.club))]);
const careers = computed(() =>
  all.value
    .filter((career) => (club.value ?? career.club.id) === career.club.id)
    .sort((a, b) => b[order.value] - a[order.value]),
);
</script>

<template>
  <section class="card-panel stack">
    <div class="row">
      <h2>Skaters</h2>
      <select v-model="club" class="push" aria-label="Team">
        <option :value="null">All teams</option>
        <option v-for="{ id, team } in clubs" :key="id" :value="id">{{ team.short }}</option>
      </select>
      <OneOf v-if="record.plan.seasons.length > 1" v-model="span" label="Span" :options="spans" />
    </div>
    <SkaterCareers v-model:order="order" :careers="careers.slice(0, shown)" />
    <button v-if="careers.length > shown" class="plain soft" @click="shown = Infinity">
      Show all {{ careers.length }}
    </button>
  </section>
</template>

<style scoped>
select {
  max-width: 12rem;
}
</style>
