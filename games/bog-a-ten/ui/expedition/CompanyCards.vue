<script setup lang="ts">
import { computed } from 'vue';
import { nth } from '../../../../engine/story';
import { capital, count } from '../../../../engine/words';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { companiesOf } from '../../rules/expedition/fold';
import { styles } from '../../rules/night/styles';
import type { Seasons } from '../../rules/season';
import { crewFor } from '../../rules/season/plan';
import type { Season } from '../../rules/season/standings';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import { subjectOf } from '../print/campaign-crews';
import CompanyCard from './CompanyCard.vue';

/** Every crew of an expedition, in the order of the standings. */
const { campaign, season } = defineProps<{ campaign: OpenCampaign<Seasons>; season: Season }>();
const navigation = useNavigation();

const cards = computed(() => {
  const companies = companiesOf(campaign, season.season);
  return season.standings.flatMap(({ id, place, points, games }) => {
    const company = companies.find((each) => each.id === id);
    if (!company) return [];
    const crew = crewFor(campaign.plan, company.id);
    return {
      company,
      standing:
        games > 0 ? `${capital(nth(place))}, with ${count(points, 'point')}` : 'Has yet to sail this season',
      manner: crew?.style && crew.player !== 'person' ? styles[crew.style] : undefined,
    };
  });
});
const print = () => navigation.print({ kind: campaign.kind, aid: 'crews', subject: subjectOf(campaign.id) });
</script>

<template>
  <section v-if="cards.length > 0" class="card-panel stack bounded crews" aria-label="The crews">
    <div class="row wrap">
      <h2>{{ campaign.isSolo ? 'Your crew and its rivals' : 'The crews' }}</h2>
      <button v-if="season.season === campaign.plan.seasons.length" class="push compact" @click="print">
        Print crew sheets
      </button>
    </div>
    <ul class="bare-list tiles" :class="{ threes: cards.length % 4 !== 0 && cards.length !== 7 }">
      <CompanyCard v-for="card in cards" :key="card.company.id" v-bind="card" :season="season.season" />
    </ul>
  </section>
</template>

<style scoped>
.crews {
  gap: var(--space-2);
  padding-inline: var(--space-3);
}

.tiles {
  --tile: min(100%, 17rem);
  gap: var(--space-2);
}

.threes {
  --tile: min(100%, 21rem);
}
</style>
