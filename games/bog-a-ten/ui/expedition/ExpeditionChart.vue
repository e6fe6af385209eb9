<script setup lang="ts">
import wanted from 'game-icon:wanted-reward';
import { computed } from 'vue';
import { listed } from '../../../../engine/words';
import { chartOf, voteFor } from '../../rules/expedition/chart';
import { idOf } from '../../rules/expedition/choices';
import { booksOf } from '../../rules/expedition/fold';
import { comingNight } from '../../rules/expedition/nights';
import { isPortOpen } from '../../rules/expedition/port';
import { isAbandoned } from '../../rules/expedition/solo';
import { kindOf } from '../../rules/expedition/story/words';
import type { Amendment } from '../../rules/season';
import type { Season, SeasonRecord } from '../../rules/season/standings';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import CourseLine from './CourseLine.vue';
import OfferCards from './OfferCards.vue';

/** Where the expedition has been, and where it may go next. A solo player votes by choosing an offer. */
const { record, season } = defineProps<{ record: SeasonRecord; season: Season }>();
const { amend } = useCampaignActions<Amendment>();

const solo = computed(() => record.plan.expedition?.solo);
const coming = computed(() => comingNight(record, season.season));
const isOver = computed(() => season.isClosed || isAbandoned(record, season.season));
const chart = computed(() => (!isOver.value && isPortOpen(record) ? chartOf(record) : null));
const remains = computed(() => booksOf(record, season.season).remains);
const winning = computed(() =>
  solo.value !== undefined || chart.value?.offers.some(({ voters }) => voters.length > 0)
    ? chart.value?.favourite
    : undefined,
);

function vote(place = 0): void {
  const [offer, member, { night }] = [chart.value?.offers[place], solo.value, coming.value];
  if (offer && member !== undefined)
    void amend({ do: 'choose', season: season.season, night, member, option: idOf(voteFor(offer)) });
}
</script>

<template>
  <section class="card-panel stack bounded chart" aria-label="The chart">
    <div class="row wrap heading">
      <h2>The chart</h2>
      <CourseLine class="course" :season :coming="isOver ? null : coming.night" />
    </div>
    <template v-if="chart">
      <OfferCards
        :model-value="winning"
        :offers="chart.offers"
        :remains
        :shown="solo === undefined"
        :with-votes="solo === undefined"
        @update:model-value="vote"
      />
      <ul v-if="remains.beasts.length > 0" class="bare-list row wrap hunted" aria-label="Still at large">
        <li class="soft">Waiting wherever you sail, with a bounty:</li>
        <li v-for="{ beast, victims } in remains.beasts" :key="beast.name">
          <b class="tone-bad"><GameIcon :path="wanted" /> The {{ beast.name }}</b
          >, {{ kindOf(beast) }}{{ victims.length > 0 ? ` that took ${listed(victims)}` : '' }}
        </li>
      </ul>
    </template>
  </section>
</template>

<style scoped>
.chart {
  gap: var(--space-2);
  padding: 0.6rem var(--space-3);
}

.heading {
  column-gap: var(--space-4);
}

.course {
  flex: 1 1 30rem;
  min-width: 0;
}

.hunted {
  gap: 0 var(--space-3);
  font-size: var(--text-s);
}
</style>
