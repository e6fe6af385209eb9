<script setup lang="ts">
import type { OpenCampaign } from '../../../../protocol/campaigns';
import type { Seasons } from '../../rules/season';
import { columnOf, headlineOf, seasonOf } from '../../rules/season/standings';
import { dayOf } from '../../../../renderer/kit/widgets/dates';
import LineChart from '../../../../renderer/kit/widgets/LineChart.vue';
import HallOfFame from './HallOfFame.vue';
import SeasonStandings from './SeasonStandings.vue';
import { chartOf, resultInWords, termsInWords } from './words';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Seasons>; season: number }>();
const season = seasonOf(campaign, number);
/** The report of an earlier season tells nothing of later ones. */
const soFar = { ...campaign, played: campaign.played.filter((each) => each.season <= number) };
</script>

<template>
  <h1>{{ campaign.name }}</h1>
  <p>{{ headlineOf(season) }}.</p>
  <p class="soft">Bog-A-Ten. {{ termsInWords(season.terms) }}</p>
  <section>
    <h2>Standings</h2>
    <SeasonStandings :season="season" />
    <figure v-if="season.games.length > 0"><LineChart v-bind="chartOf(season)" /></figure>
  </section>
  <template v-if="season.games.length > 0">
    <section>
      <h2>Games</h2>
      <p v-for="played in season.games" :key="played.game">
        <b>{{ columnOf(season, played) }}.</b> {{ resultInWords(played.tally) }}.
        <span class="soft">{{ dayOf(played.playedAt) }}</span>
      </p>
    </section>
    <section>
      <h2>Hall of fame{{ number > 1 ? `, over ${number} seasons` : '' }}</h2>
      <HallOfFame :books="soFar" />
    </section>
  </template>
</template>
