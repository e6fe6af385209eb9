<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../../kit/connection/host';
import { useReply } from '../../../kit/connection/refresh';
import { useSolo } from '../../../kit/game/solo';
import { useNavigation } from '../../../kit/navigation/navigation';
import { offeredTitles } from '../../../shell/titles';

const host = useHost();
const navigation = useNavigation();
const { cards } = useSolo();
const [found] = useReply({ type: 'solo-campaigns' });
const offered = computed(() =>
  offeredTitles.value.flatMap(({ kind, title }) => {
    const solo = found.value?.find((each) => each.kind === kind);
    return solo ? { ...solo, title } : [];
  }),
);

async function play(kind: string): Promise<void> {
  const campaign = await host.ask({ type: 'solo-campaign', kind, cards: cards.value });
  if (campaign?.game) await navigation.play(campaign.game, true);
  else if (campaign) await navigation.go(`#/campaign/${campaign.id}`);
}
</script>

<template>
  <div class="row wrap">
    <h2>Solo campaign</h2>
    <button v-for="{ kind, title, underWay } in offered" :key="kind" class="offer" @click="play(kind)">
      <b class="one-line"><span class="unseen">Solo campaign: </span>{{ title }}</b>
      <small class="soft one-line">{{
        underWay
          ? `Go on: ${underWay.headline}`
          : `Begin against named rivals, with ${cards === 'real' ? 'your own' : "the app's"} cards`
      }}</small>
    </button>
  </div>
</template>
