<script setup lang="ts">
import { computed } from 'vue';
import { inSeason } from '../../../../engine/series';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { comingNight } from '../../rules/expedition/nights';
import { backersOf } from '../../rules/expedition/solo';
import { standingOf } from '../../rules/expedition/story/previously';
import type { Amendment, Seasons } from '../../rules/season';
import { numberOfNext, seasonOf, veteransNow } from '../../rules/season/standings';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import CampaignPage from '../../../../renderer/kit/campaign/CampaignPage.vue';
import { useSoloCampaign } from '../../../../renderer/kit/campaign/solo-campaign';
import { useRevising } from '../../../../renderer/kit/campaign/revision';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import MoreMenu from '../../../../renderer/kit/widgets/MoreMenu.vue';
import BackersPatience from '../expedition/BackersPatience.vue';
import CompanyCards from '../expedition/CompanyCards.vue';
import ExpeditionChart from '../expedition/ExpeditionChart.vue';
import CrewsDialog from './CrewsDialog.vue';
import GameList from './GameList.vue';
import HallOfFame from './HallOfFame.vue';
import NextGame from './NextGame.vue';
import { summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Seasons>; season: number }>();
const navigation = useNavigation();
const { amend, playNext } = useCampaignActions<Amendment>();
const season = computed(() => seasonOf(campaign, number));
const isCurrent = computed(() => number === campaign.plan.seasons.length);
const unfinished = computed(() => season.value.all.findLast(({ tally }) => tally === null));
const revising = useRevising();
const isExpedition = computed(() => campaign.plan.expedition !== undefined);
const backers = computed(() => backersOf(campaign, number));
const summary = computed(() => {
  const usual = summaryOf(season.value, isCurrent.value ? veteransNow(campaign) : undefined);
  // Alone, one press sails, so the page says first that there is shopping to do.
  const port = campaign.isSolo && isCurrent.value && campaign.interludes[0];
  const about = port ? `${usual.about} In port, below: ${port.status} to spend.` : usual.about;
  return { ...usual, about, headline: standingOf(campaign, season.value) };
});
const nextInWords = computed(() => {
  if (!isExpedition.value) return `Play game ${numberOfNext(season.value)}`;
  const { night, isLast } = comingNight(campaign);
  return `${campaign.isSolo ? 'Sail' : 'Play'} ${isLast ? 'the last night' : `night ${night}`}`;
});
const setUp = () => navigation.go(`#/campaign/${campaign.id}/next`);
const playSolo = useSoloCampaign();
const beginAgain = () => playSolo(campaign.kind);
const setEnded = (ended: boolean) => amend({ do: 'revise', terms: { ...season.value.terms, ended } });
const isUndecided = (earlier: number) => inSeason(campaign.played, earlier).some(({ tally }) => !tally);
</script>

<template>
  <NextGame v-if="navigation.hash.endsWith('/next')" :campaign="campaign" />
  <CampaignPage
    v-else
    :summary
    :season="number"
    :latest="campaign.plan.seasons.length"
    :is-undecided
    :has-games="season.all.length > 0"
    loses="the points and the length"
    :least-steps="1"
  >
    <template #next>
      <BackersPatience v-if="backers && season.champions.length === 0" :patience="backers.patience" />
      <template v-if="isCurrent">
        <button v-if="season.terms.ended" class="plain" @click="setEnded(false)">
          Go on with the season
        </button>
        <button
          v-else-if="season.terms.length === null && season.games.length > 0 && !unfinished"
          @click="setEnded(true)"
        >
          End the season
        </button>
        <button v-if="!campaign.isSolo" @click="revising = true">Crews and points</button>
        <MoreMenu v-else label="More for this season">
          <button @click="revising = true">Crews and points</button>
          <button v-if="campaign.hasNext" @click="setUp">Change the rules or the cards, and sail</button>
        </MoreMenu>
        <button v-if="backers?.patience === 0" class="primary" @click="beginAgain">Find new backers</button>
        <button v-else-if="season.champions.length > 0" class="primary" @click="amend({ do: 'next-season' })">
          Begin season {{ number + 1 }}
        </button>
        <button
          v-else-if="!season.isClosed && !(isExpedition && unfinished)"
          :class="{ primary: !unfinished }"
          @click="campaign.isSolo ? playNext() : setUp()"
        >
          {{ nextInWords }}
        </button>
      </template>
      <button v-if="unfinished" class="primary" @click="navigation.play(unfinished.game, true)">
        Continue the game
      </button>
    </template>

    <template v-if="isExpedition" #ahead><ExpeditionChart :record="campaign" :season /></template>
    <template v-if="isExpedition" #across><CompanyCards :campaign :season /></template>

    <template v-if="season.standings.length === 0" #under-standings>
      <p class="soft">Whoever plays the first game will be listed here.</p></template
    >

    <template #side>
      <GameList :season />
      <section v-if="campaign.played.some(({ tally }) => tally)" class="card-panel stack">
        <h2>Hall of fame</h2>
        <HallOfFame :record="campaign" />
      </section>
    </template>
  </CampaignPage>
  <CrewsDialog v-if="revising" :record="campaign" @close="revising = false" />
</template>
