<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import type { Leagues } from '../../rules/league';
import { type Amendment, leagueAbove } from '../../rules/league/amendments';
import { friendlySlot, seasonOf } from '../../rules/league/table';
import { teamFormat } from '../../rules/teams/format';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import { useShelf } from '../../../../renderer/kit/connection/shelf';
import CampaignPage from '../../../../renderer/kit/campaign/CampaignPage.vue';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import { useRevising } from '../../../../renderer/kit/campaign/revision';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { useEditedTeams } from '../teams/picks';
import { leagueTeamEditor } from '../teams/team-draft';
import CareersPanel from './CareersPanel.vue';
import FixtureRow from './FixtureRow.vue';
import { useFixtures } from './fixtures';
import TeamsDialog from './TeamsDialog.vue';
import { summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Leagues>; season: number }>();
const navigation = useNavigation();
const { amend } = useCampaignActions<Amendment>();
const season = computed(() => seasonOf(campaign, number));
const isCurrent = computed(() => number === campaign.plan.seasons.length);
const fixtures = useFixtures(
  () => campaign.id,
  () => season.value,
);
const { next, botsDue, busy, waiting } = fixtures;
const unfinished = computed(() => season.value.fixtures.find(({ bout }) => bout?.tally === null)?.bout);
const revising = useRevising(leagueTeamEditor);
const edited = useEditedTeams(useShelf(teamFormat), () =>
  isCurrent.value ? season.value.terms.clubs.map(({ team }) => team) : [],
);
</script>

<template>
  <CampaignPage
    :summary="summaryOf(season)"
    :season="number"
    :latest="campaign.plan.seasons.length"
    :is-undecided="(earlier) => !seasonOf(campaign, earlier).champion"
    :has-games="season.bouts.length > 0"
    loses="the teams and the terms"
    :least-steps="2"
  >
    <template #next>
      <button v-if="isCurrent" @click="revising = true">Teams and terms</button>
      <template v-if="busy">
        <span class="soft" role="status">Skating: {{ count(waiting, 'bout') }} to go</span>
        <button v-if="waiting > 1" @click="fixtures.stop">Stop</button>
      </template>
      <button
        v-else-if="botsDue.length > 0"
        :class="{ primary: !next && !unfinished }"
        @click="fixtures.simulate(botsDue)"
      >
        Simulate {{ season.final ? 'the final' : count(botsDue.length, 'bout') }}
      </button>
      <button v-if="unfinished" class="primary" @click="navigation.play(unfinished.game, true)">
        Continue the bout
      </button>
      <button v-else-if="isCurrent && season.champion" class="primary" @click="amend({ do: 'next-season' })">
        Begin season {{ number + 1 }}, in the {{ leagueAbove[season.terms.league] }} league
      </button>
      <button v-else-if="next" class="primary" @click="fixtures.play(next)">
        {{ season.final ? 'Play the final' : 'Play the next bout' }}
      </button>
    </template>

    <template #under-standings>
      <p v-for="{ was } in edited" :key="was.name" class="tone-big">
        The club's own sheet for the {{ was.short }} has been edited. <b>Teams and terms</b> can take the
        edit.
      </p></template
    >
    <CareersPanel v-if="campaign.played.some(({ tally }) => tally)" :record="campaign" :season="number" />

    <template #side>
      <section class="card-panel stack" aria-label="Fixtures">
        <h2>Fixtures</h2>
        <div v-if="season.final">
          <h3 class="tone-big">Final</h3>
          <ul class="bare-list" aria-label="Final">
            <FixtureRow :fixture="season.final" :season="season" :fixtures="fixtures" />
          </ul>
        </div>
        <div v-for="({ fixtures: own, bye }, i) in season.rounds" :key="i">
          <h3 class="row">
            Round {{ i + 1 }} <small v-if="bye" class="soft push one-line">Bye: {{ bye.team.short }}</small>
          </h3>
          <ul class="bare-list" :aria-label="`Round ${i + 1}`">
            <FixtureRow v-for="fixture in own" :key="fixture.clubs[0].id" :fixture :season :fixtures />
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
  </CampaignPage>
  <TeamsDialog v-if="revising" :season="season" :number="number" @close="revising = false" />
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
