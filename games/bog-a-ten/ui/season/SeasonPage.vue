<script setup lang="ts">
import { computed, ref } from 'vue';
import { inSeason } from '../../../../engine/series';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import type { Amendment, Seasons } from '../../rules/season';
import { columnOf, headlineOf, numberOfNext, seasonOf, veteransNow } from '../../rules/season/standings';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import CampaignPage from '../../../../renderer/kit/campaign/CampaignPage.vue';
import DropSeason from '../../../../renderer/kit/campaign/DropSeason.vue';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import { whenRevisionResumed } from '../../../../renderer/kit/campaign/revision';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { dayOf } from '../../../../renderer/kit/widgets/dates';
import LineChart from '../../../../renderer/kit/widgets/LineChart.vue';
import CrewsDialog from './CrewsDialog.vue';
import HallOfFame from './HallOfFame.vue';
import NextGame from './NextGame.vue';
import SeasonStandings from './SeasonStandings.vue';
import { chartOf, resultInWords, termsInWords } from './words';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Seasons>; season: number }>();
const navigation = useNavigation();
const { amend } = useCampaignActions<Amendment>();
const season = computed(() => seasonOf(campaign, number));
const isCurrent = computed(() => number === campaign.plan.seasons.length);
const unfinished = computed(() => season.value.all.findLast(({ tally }) => tally === null));
const revising = ref(false);
whenRevisionResumed(() => (revising.value = true));
const shown = ref(6);
const games = computed(() => season.value.all.toReversed().slice(0, shown.value));
const setEnded = (ended: boolean) => amend({ do: 'revise', terms: { ...season.value.terms, ended } });
const undecided = computed(() =>
  campaign.plan.seasons
    .slice(1)
    .flatMap((_, i) =>
      i + 1 !== number && inSeason(campaign.played, i + 1).some(({ tally }) => !tally) ? i + 1 : [],
    ),
);
</script>

<template>
  <NextGame v-if="navigation.hash.endsWith('/next')" :campaign="campaign" />
  <CampaignPage
    v-else
    :headline="headlineOf(season)"
    :about="termsInWords(season.terms)"
    :undecided="undecided"
    :crowned="season.champions.length > 0"
  >
    <template #next>
      <template v-if="isCurrent">
        <DropSeason
          v-if="number > 1 && season.all.length === 0"
          :season="number"
          loses="the points and the length"
          @drop="amend({ do: 'drop-season' })"
        />
        <button v-if="season.terms.ended" class="plain" @click="setEnded(false)">
          Go on with the season
        </button>
        <button
          v-else-if="season.terms.length === null && season.games.length > 0 && !unfinished"
          @click="setEnded(true)"
        >
          End the season
        </button>
        <button @click="revising = true">Crews and points</button>
        <button v-if="season.champions.length > 0" class="primary" @click="amend({ do: 'next-season' })">
          Begin season {{ number + 1 }}
        </button>
        <button
          v-else-if="!season.isClosed"
          :class="{ primary: !unfinished }"
          @click="navigation.go(`#/campaign/${campaign.id}/next`)"
        >
          Play game {{ numberOfNext(season) }}
        </button>
      </template>
      <button v-if="unfinished" class="primary" @click="navigation.play(unfinished.game, true)">
        Continue the game
      </button>
    </template>

    <section class="card-panel stack">
      <h2>Standings</h2>
      <SeasonStandings
        v-if="season.standings.length > 0"
        :season="season"
        :veterans="isCurrent ? veteransNow(campaign) : undefined"
      />
      <p v-else class="soft">Whoever plays the first game will be listed here.</p>
    </section>
    <section v-if="season.games.length > 0" class="card-panel">
      <LineChart v-bind="chartOf(season)" />
    </section>

    <template #side>
      <section class="card-panel stack">
        <h2>Games</h2>
        <p v-if="games.length === 0" class="soft">
          None yet. To count a one-off game, choose <b>Add to a campaign</b> in its menu on the home screen.
        </p>
        <ol class="bare-list" aria-label="Games">
          <li v-for="played in games" :key="played.game" class="row" :aria-label="played.name">
            <div>
              <p class="one-line">
                <b>{{ played.name }}</b>
                <span class="soft"> · {{ columnOf(season, played) }} · {{ dayOf(played.playedAt) }}</span>
              </p>
              <p class="soft one-line">{{ played.tally ? resultInWords(played.tally) : 'Under way' }}</p>
            </div>
            <PlayedActions class="push" :played="played" />
          </li>
        </ol>
        <button v-if="season.all.length > shown" class="plain soft" @click="shown = Infinity">
          Show all {{ season.all.length }}
        </button>
      </section>
      <section v-if="campaign.played.some(({ tally }) => tally)" class="card-panel stack">
        <h2>Hall of fame</h2>
        <HallOfFame :books="campaign" />
      </section>
    </template>
  </CampaignPage>
  <CrewsDialog v-if="revising" :books="campaign" @close="revising = false" />
</template>

<style scoped>
li {
  border-top: 1px solid var(--raised);
  padding: 0.3rem 0;
}

li > div {
  min-width: 0;
}
</style>
