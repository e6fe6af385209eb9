<script setup lang="ts">
import { computed, ref } from 'vue';
import { inSeason } from '../../../../engine/series';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import type { Amendment, Seasons } from '../../rules/season';
import { columnOf, numberOfNext, seasonOf, veteransNow } from '../../rules/season/standings';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import CampaignPage from '../../../../renderer/kit/campaign/CampaignPage.vue';
import PlayedActions from '../../../../renderer/kit/campaign/PlayedActions.vue';
import { useRevising } from '../../../../renderer/kit/campaign/revision';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { dayOf } from '../../../../renderer/kit/widgets/dates';
import CrewsDialog from './CrewsDialog.vue';
import HallOfFame from './HallOfFame.vue';
import NextGame from './NextGame.vue';
import { resultInWords, summaryOf } from './summary';

const { campaign, season: number } = defineProps<{ campaign: OpenCampaign<Seasons>; season: number }>();
const navigation = useNavigation();
const { amend } = useCampaignActions<Amendment>();
const season = computed(() => seasonOf(campaign, number));
const isCurrent = computed(() => number === campaign.plan.seasons.length);
const unfinished = computed(() => season.value.all.findLast(({ tally }) => tally === null));
const revising = useRevising();
const shown = ref(6);
const games = computed(() => season.value.all.toReversed().slice(0, shown.value));
const setEnded = (ended: boolean) => amend({ do: 'revise', terms: { ...season.value.terms, ended } });
const isUndecided = (earlier: number) => inSeason(campaign.played, earlier).some(({ tally }) => !tally);
</script>

<template>
  <NextGame v-if="navigation.hash.endsWith('/next')" :campaign="campaign" />
  <CampaignPage
    v-else
    :summary="summaryOf(season, isCurrent ? veteransNow(campaign) : undefined)"
    :season="number"
    :latest="campaign.plan.seasons.length"
    :is-undecided
    :has-games="season.all.length > 0"
    loses="the points and the length"
    :least-steps="1"
  >
    <template #next>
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

    <template v-if="season.standings.length === 0" #under-standings>
      <p class="soft">Whoever plays the first game will be listed here.</p></template
    >

    <template #side>
      <section class="card-panel stack">
        <h2>Games</h2>
        <p v-if="games.length === 0" class="soft">
          None yet. To count a one-off game, choose <b>Add to a campaign</b> in its menu on the home screen.
        </p>
        <ol class="bare-list" aria-label="Games">
          <li v-for="played in games" :key="played.game" class="row ruled" :aria-label="played.name">
            <div class="shrink">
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
        <HallOfFame :record="campaign" />
      </section>
    </template>
  </CampaignPage>
  <CrewsDialog v-if="revising" :record="campaign" @close="revising = false" />
</template>
