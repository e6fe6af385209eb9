<script setup lang="ts">
import { friendlySlot, type LeagueRecord, type Season } from '../../rules/league/table';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import FixtureRow from './FixtureRow.vue';
import type { Fixtures } from './fixtures';

defineProps<{ record: LeagueRecord; season: Season; fixtures: Fixtures }>();
</script>

<template>
  <section class="card-panel stack" aria-label="Fixtures">
    <h2>Fixtures</h2>
    <div v-if="season.final">
      <h3 class="tone-big">Final</h3>
      <ul class="bare-list" aria-label="Final">
        <FixtureRow :fixture="season.final" :record :season :fixtures />
      </ul>
    </div>
    <div v-for="({ fixtures: own, bye }, i) in season.rounds" :key="i">
      <h3 class="row">
        Round {{ i + 1 }} <small v-if="bye" class="soft push one-line">Bye: {{ bye.team.short }}</small>
      </h3>
      <ul class="bare-list" :aria-label="`Round ${i + 1}`">
        <FixtureRow v-for="fixture in own" :key="fixture.clubs[0].id" :fixture :record :season :fixtures />
      </ul>
    </div>
    <div v-if="season.others.length > 0">
      <h3>Not in the table</h3>
      <p v-for="bout in season.others" :key="bout.game" class="row">
        <span class="one-line"
          >{{ bout.name }}
          <small class="soft">{{
            bout.slot === friendlySlot ? 'a friendly' : 'no longer a fixture'
          }}</small></span
        >
        <PlayedActions class="push" :played="bout" />
      </p>
    </div>
  </section>
</template>

<style scoped>
h3 {
  border-bottom: 1px solid var(--raised);
  padding-bottom: 0.15rem;
  font-size: 1.05rem;
}

h3 small {
  font-family: var(--font);
}
</style>
