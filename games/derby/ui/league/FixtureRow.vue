<script setup lang="ts">
import { computed } from 'vue';
import { listed } from '../../../../engine/words';
import { type Fixture, type LeagueRecord, resultFor, type Season } from '../../rules/league/table';
import { lightened } from '../../rules/teams/colours';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import { missingFor } from '../career/squad-view';
import { type Fixtures, isAmongBots } from './fixtures';
import { scoreOf } from './summary';

const { fixture, record, season } = defineProps<{
  fixture: Fixture;
  record: LeagueRecord;
  season: Season;
  fixtures: Fixtures;
}>();

/** D25. A skater who is out injured is named beside her team's next fixture only. */
const absent = computed(() =>
  fixture.clubs
    .filter((club) => season.fixtures.find(({ bout, clubs }) => !bout && clubs.includes(club)) === fixture)
    .flatMap((club) => {
      const rivals = fixture.clubs[club === fixture.clubs[0] ? 1 : 0];
      return missingFor(record, season, club, rivals).map((name) => `${name} (${club.team.short})`);
    }),
);
</script>

<template>
  <li :aria-label="fixture.clubs.map(({ team }) => team.short).join(' v ')">
    <template v-for="(club, i) in fixture.clubs" :key="club.id">
      <span v-if="i === 1" class="score" :class="{ soft: !fixture.bout?.tally }">{{ scoreOf(fixture) }}</span>
      <bdi
        class="one-line bold"
        :class="{ home: i === 0, beaten: resultFor(fixture.bout, club)?.points === 0 }"
        :style="{ color: lightened(club.team.colour) }"
        >{{ club.team.short }}</bdi
      >
    </template>
    <span class="row doings">
      <PlayedActions v-if="fixture.bout" :played="fixture.bout" />
      <span v-else-if="fixtures.isSimulating(fixture)" class="soft" role="status">Skating…</span>
      <template v-else-if="isAmongBots(fixture)">
        <button class="plain" :disabled="fixtures.busy.value" @click="fixtures.play(fixture)">Watch</button>
        <button :disabled="fixtures.busy.value" @click="fixtures.simulate([fixture])">Simulate</button>
      </template>
      <button v-else @click="fixtures.play(fixture)">Play</button>
    </span>
    <small v-if="absent.length > 0" class="tone-bad all-columns">Out injured: {{ listed(absent) }}</small>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(3.6rem, auto) minmax(0, 1fr) 10.2rem;
  align-items: center;
  gap: 0 0.4rem;
  min-height: 2.4rem;
}

.beaten {
  font-weight: 500;
}

.home {
  text-align: right;
}

.score {
  font: 1.15rem var(--display);
  text-align: center;
}

.doings {
  justify-content: end;
  gap: 0.1rem;
}

.doings :deep(button) {
  padding-block: 0.28em;
}
</style>
