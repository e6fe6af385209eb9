<script setup lang="ts">
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { standingOf } from '../../rules/expedition/story/previously';
import type { Seasons } from '../../rules/season';
import { seasonOf } from '../../rules/season/standings';
import { dayOf } from '../../../../renderer/kit/widgets/dates';
import CampaignReport from '../../../../renderer/kit/campaign/CampaignReport.vue';
import ChronicleReport from '../../../../renderer/kit/campaign/ChronicleReport.vue';
import CompanyRoll from '../expedition/CompanyRoll.vue';
import HallOfFame from './HallOfFame.vue';
import { headingOf, resultInWords, summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Seasons>; season: number }>();
const season = seasonOf(campaign, number);
const summary = { ...summaryOf(season), headline: standingOf(campaign, season) };
/** The report of an earlier season tells nothing of later ones. */
const soFar = { ...campaign, played: campaign.played.filter((each) => each.season <= number) };
</script>

<template>
  <CampaignReport :name="campaign.name" game="Bog-A-Ten" :summary />
  <ChronicleReport :campaign :season="number" />
  <CompanyRoll v-if="campaign.plan.expedition" :record="campaign" :season="number" />
  <template v-if="season.games.length > 0">
    <section>
      <h2>Games</h2>
      <p v-for="played in season.games" :key="played.game">
        <b>{{ headingOf(season, played) }}.</b> {{ resultInWords(played.tally) }}.
        <span class="soft">{{ dayOf(played.playedAt) }}</span>
      </p>
    </section>
    <section>
      <h2>Hall of fame{{ number > 1 ? `, over ${number} seasons` : '' }}</h2>
      <HallOfFame :record="soFar" />
    </section>
  </template>
</template>
