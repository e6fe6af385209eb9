<script setup lang="ts">
import { computed } from 'vue';
import type { Board } from '../../rules/career/board';
import type { Amendment } from '../../rules/league/amendments';
import type { Season } from '../../rules/league/table';
import { useCampaignActions } from '../../../../renderer/kit/campaign/campaign-screens';
import { useSoloCampaign } from '../../../../renderer/kit/campaign/solo-campaign';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';

/** The one button of a solo career's latest season. */
const { board, season } = defineProps<{ board: Board; season: Season }>();
const navigation = useNavigation();
const playSolo = useSoloCampaign();
const { campaign, amend, playNext } = useCampaignActions<Amendment>();

const step = computed(() => {
  const { fixtures, final, champion } = season;
  const unfinished = fixtures.find(({ bout }) => bout?.tally === null)?.bout;
  if (unfinished) return { label: 'Continue the bout', run: () => navigation.play(unfinished.game, true) };
  if (board.verdict === 'sacked') return { label: 'Find another job', run: () => playSolo(campaign().kind) };
  if (champion)
    return { label: `Begin season ${season.season + 1}`, run: () => amend({ do: 'next-season' }) };
  const own = fixtures.find(
    ({ bout, clubs }) => !bout && clubs.some(({ id, player }) => id === board.member && player === 'person'),
  );
  const rivals = own?.clubs.find(({ id }) => id !== board.member)?.team.short;
  if (!rivals) return { label: 'See how the season ends', run: playNext };
  return { label: `Play ${final ? 'the final against ' : ''}the ${rivals}`, run: playNext };
});
</script>

<template>
  <span v-if="navigation.beginning" class="soft" role="status">The other teams are skating…</span>
  <button class="primary" :aria-disabled="navigation.beginning" @click="step.run()">{{ step.label }}</button>
</template>
