<script setup lang="ts">
import { computed, ref } from 'vue';
import { assertDefined } from '../../../../engine/refusal';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { squadOf } from '../../rules/career/fold';
import type { Leagues } from '../../rules/league';
import type { Season } from '../../rules/league/table';
import { lightened } from '../../rules/teams/colours';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import OneOf from '../../../../renderer/kit/widgets/OneOf.vue';
import { subjectOfSquad } from './printed-squads';
import { styleOf } from './rivals';
import RivalTiles from './RivalTiles.vue';
import SkaterTile from './SkaterTile.vue';
import { formerInWords, tilesOf } from './squad-view';

/** One team of a career at a time: its skaters as they now are, and how it stands against each of the others. */
const { campaign, season } = defineProps<{ campaign: OpenCampaign<Leagues>; season: Season }>();
const navigation = useNavigation();

const picked = ref<number>();
const club = computed(() => {
  const { clubs } = season.terms;
  const wanted =
    clubs.find(({ id }) => id === picked.value) ?? clubs.find(({ player }) => player === 'person');
  return wanted ?? assertDefined(clubs[0], 'a team');
});
const teams = computed(() => season.terms.clubs.map(({ id, team }) => [id, team.short] as const));
const squad = computed(() => squadOf(campaign, club.value.id, season.season));
const tiles = computed(() => tilesOf(squad.value));
const former = computed(() => formerInWords(squad.value));
const style = computed(() => styleOf(club.value));

const print = () =>
  navigation.print({
    kind: campaign.kind,
    aid: 'skaters',
    subject: subjectOfSquad(campaign.id, club.value.id),
  });
</script>

<template>
  <section
    class="card-panel stack bounded"
    aria-label="Squads"
    :style="{ '--seat': lightened(club.team.colour) }"
  >
    <div class="row wrap">
      <h2 class="seat-name one-line">
        <bdi>{{ club.team.name }}</bdi>
      </h2>
      <button v-if="season.season === campaign.plan.seasons.length" class="plain compact" @click="print">
        Print their cards
      </button>
      <OneOf
        class="push teams"
        label="Squad"
        :options="teams"
        :model-value="club.id"
        @update:model-value="picked = $event"
      />
    </div>
    <p v-if="style">
      <b>Coached by {{ style.coach }}, {{ style.title }}.</b> <span class="soft">{{ style.about }}</span>
    </p>
    <p v-if="squad.scouted" class="tone-good">They have scouted their next opponents: +1 Strategy for all.</p>
    <ul class="bare-list tiles" aria-label="The squad">
      <SkaterTile v-for="tile in tiles" :key="tile.name" :tile />
    </ul>
    <details v-if="former.length > 0" class="soft">
      <summary>Former skaters ({{ former.length }})</summary>
      <p v-for="(line, i) in former" :key="i">{{ line }}</p>
    </details>
    <RivalTiles :record="campaign" :squad />
  </section>
</template>

<style scoped>
section {
  gap: var(--space-2);
}
section .teams {
  flex: 0 1 auto;
  flex-wrap: wrap;
}
.tiles {
  --tile: 12rem;
  gap: var(--space-2);
}
summary {
  cursor: pointer;
}
</style>
