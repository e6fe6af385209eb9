<script setup lang="ts">
import { computed } from 'vue';
import type { Squad } from '../../rules/career/squad';
import type { LeagueRecord } from '../../rules/league/table';
import { lightened } from '../../rules/teams/colours';
import { rivalriesOf } from './rivals';

const { record, squad } = defineProps<{ record: LeagueRecord; squad: Squad }>();
const rivalries = computed(() => rivalriesOf(record, squad));
</script>

<template>
  <ul class="bare-list stretched-tiles" aria-label="Rivals">
    <li
      v-for="{ club, style, standing, results, grudges } in rivalries"
      :key="club.id"
      :style="{ '--seat': lightened(club.team.colour) }"
    >
      <h3 class="row baseline">
        <span class="one-line"
          >Against the <bdi class="seat-name">{{ club.team.short }}</bdi></span
        >
        <span class="push rigid" :class="{ soft: results.length === 0 }">{{ standing }}</span>
      </h3>
      <p v-if="results.length > 0" class="row wrap results">
        <span
          v-for="({ is, score }, i) in results"
          :key="i"
          :class="{ 'tone-good': is === 'Won', 'tone-bad': is === 'Lost' }"
          >{{ is }} {{ score }}</span
        >
      </p>
      <p v-if="style">
        <b>{{ style.coach }}, {{ style.title }}.</b> <span class="soft">{{ style.about }}</span>
      </p>
      <p v-for="(grudge, i) in grudges" :key="i" class="tone-big">{{ grudge }}</p>
    </li>
  </ul>
</template>

<style scoped>
li {
  min-width: 0;
  border-left: 0.25rem solid var(--seat);
  padding: 0 var(--space-2);
  overflow-wrap: anywhere;
}
h3 {
  font-size: var(--text-l);
}
p {
  font-size: var(--text-s);
}
.results {
  gap: 0 0.9em;
}
</style>
