<script setup lang="ts">
import { computed } from 'vue';
import { useSoloCampaign } from '../../../kit/campaign/solo-campaign';
import { useReply } from '../../../kit/connection/refresh';
import { useSolo } from '../../../kit/game/solo';
import { offeredTitles } from '../../../shell/titles';

const play = useSoloCampaign();
const { cards } = useSolo();
const [found] = useReply({ type: 'solo-campaigns' });
const offered = computed(() =>
  offeredTitles.value.flatMap(({ kind, title }) => {
    const solo = found.value?.find((each) => each.kind === kind);
    return solo ? { ...solo, title } : [];
  }),
);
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
