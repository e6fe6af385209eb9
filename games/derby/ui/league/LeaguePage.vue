<script setup lang="ts">
import { computed } from 'vue';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { boardOf } from '../../rules/career/board';
import { recordsOf } from '../../rules/career/records';
import type { Leagues } from '../../rules/league';
import { seasonOf } from '../../rules/league/table';
import { teamFormat } from '../../rules/teams/format';
import { useShelf } from '../../../../renderer/kit/connection/shelf';
import CampaignPage from '../../../../renderer/kit/campaign/CampaignPage.vue';
import { useRevising } from '../../../../renderer/kit/campaign/revision';
import BoardTargets from '../career/BoardTargets.vue';
import RecordBook from '../career/RecordBook.vue';
import SoloStep from '../career/SoloStep.vue';
import SquadPanel from '../career/SquadPanel.vue';
import { useEditedTeams } from '../teams/picks';
import { leagueTeamEditor } from '../teams/team-draft';
import CareersPanel from './CareersPanel.vue';
import FixtureList from './FixtureList.vue';
import { useFixtures } from './fixtures';
import NextSteps from './NextSteps.vue';
import { setSheetsIn } from './set-sheets';
import TeamsDialog from './TeamsDialog.vue';
import { summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Leagues>; season: number }>();
const season = computed(() => seasonOf(campaign, number));
const isCurrent = computed(() => number === campaign.plan.seasons.length);
const isCareer = computed(() => campaign.plan.career !== undefined);
const board = computed(() => boardOf(campaign, number));
const records = computed(() => (isCareer.value ? recordsOf(campaign, number) : []));
const fixtures = useFixtures(
  () => campaign.id,
  () => season.value,
);
const revising = useRevising(leagueTeamEditor);
const setSheets = computed(() => setSheetsIn(campaign));
const edited = useEditedTeams(useShelf(teamFormat), () =>
  season.value.terms.clubs.flatMap(({ id, team }) =>
    isCurrent.value && !setSheets.value.includes(id) ? team : [],
  ),
);
</script>

<template>
  <BoardTargets v-if="board" :board :season />
  <CampaignPage
    :summary="summaryOf(campaign, season)"
    :season="number"
    :latest="campaign.plan.seasons.length"
    :is-undecided="(earlier) => !seasonOf(campaign, earlier).champion"
    :has-games="season.bouts.length > 0"
    :loses="isCareer ? 'the teams, the terms and the draft' : 'the teams and the terms'"
    :least-steps="2"
  >
    <template #next>
      <button v-if="isCurrent" @click="revising = true">Teams and terms</button>
      <SoloStep v-if="board && isCurrent" :board :season />
      <NextSteps v-else :season :fixtures :is-current :is-career />
    </template>
    <template #across><SquadPanel v-if="isCareer" :campaign :season /></template>

    <template #under-standings>
      <p v-for="{ was } in edited" :key="was.name" class="tone-big">
        The club's own sheet for the {{ was.short }} has been edited. <b>Teams and terms</b> can take the
        edit.
      </p></template
    >
    <section v-if="records.length > 0" class="card-panel stack">
      <h2>The record book</h2>
      <RecordBook :records />
    </section>
    <CareersPanel v-if="campaign.played.some(({ tally }) => tally)" :record="campaign" :season="number" />

    <template #side><FixtureList :record="campaign" :season :fixtures /></template>
  </CampaignPage>
  <TeamsDialog v-if="revising" :season :number :is-career :set-sheets @close="revising = false" />
</template>
