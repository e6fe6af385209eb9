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
  <div class="row wrap alone">
    <h2>Solo campaign</h2>
    <button v-for="{ kind, title, underWay } in offered" :key="kind" @click="play(kind)">
      <b class="one-line"><span class="unseen">Solo campaign: </span>{{ title }}</b>
      <small class="soft one-line">{{
        underWay
          ? `Go on: ${underWay.headline}`
          : `Begin against named rivals, with ${cards === 'real' ? 'your own' : "the app's"} cards`
      }}</small>
    </button>
  </div>
</template>

<style scoped>
/* Its room is kept while the buttons are on their way, so that nothing moves under the pointer. */
.alone {
  min-height: 3.9rem;
  border-radius: 0.8rem;
  padding: 0.5rem 0.8rem 0.5rem 1.2rem;
  background: var(--panel);
}

h2 {
  margin-right: 0.3rem;
  font-size: 1.3rem;
}

button {
  display: grid;
  flex: 1 1 14rem;
  grid-template-columns: minmax(0, 1fr);
  gap: 0;
  min-width: 0;
  border-color: var(--brass);
  padding-block: 0.1em 0.25em;
  text-align: left;
}

b {
  color: var(--brass-bright);
}
</style>
