<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { type Amendment, leagueAbove } from '../../rules/league/amendments';
import type { Season } from '../../rules/league/table';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';
import type { Fixtures } from './fixtures';

/** What a club can do next in a season. */
const { season, fixtures } = defineProps<{
  season: Season;
  fixtures: Fixtures;
  isCurrent: boolean;
  isCareer: boolean;
}>();
const navigation = useNavigation();
const { amend } = useCampaignActions<Amendment>();
const { next, botsDue, busy, waiting } = fixtures;
const unfinished = computed(() => season.fixtures.find(({ bout }) => bout?.tally === null)?.bout);
</script>

<template>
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
    Begin season {{ season.season + 1 }},
    {{ isCareer ? 'with the draft' : `in the ${leagueAbove[season.terms.league]} league` }}
  </button>
  <button v-else-if="next" class="primary" @click="fixtures.play(next)">
    {{ season.final ? 'Play the final' : 'Play the next bout' }}
  </button>
</template>
