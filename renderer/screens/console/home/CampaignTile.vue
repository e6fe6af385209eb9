<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core';
import { count } from '../../../../engine/words';
import type { CampaignCard } from '../../../../protocol/campaigns';
import GameCover from './GameCover.vue';
import { useNavigation } from '../../../kit/navigation/navigation';

const { campaign } = defineProps<{ campaign: CampaignCard }>();
const navigation = useNavigation();
const ago = useTimeAgo(() => campaign.playedAt);
</script>

<template>
  <li :aria-label="campaign.name">
    <button :disabled="!campaign.readable" @click="navigation.go(`#/campaign/${campaign.id}`)">
      <GameCover :kind="campaign.kind" aria-hidden="true" />
      <span class="words">
        <b class="one-line">{{ campaign.name }}</b>
        <span :class="{ 'tone-bad': !campaign.readable }">{{ campaign.headline }}</span>
        <span class="soft"
          >{{ count(campaign.games, 'game') }}{{ campaign.unfinished ? ', one under way' : '' }} ·
          {{ ago }}</span
        >
      </span>
    </button>
  </li>
</template>

<style scoped>
button {
  align-items: stretch;
  justify-content: start;
  gap: 0;
  width: 100%;
  height: 100%;
  overflow: hidden;
  border-radius: 0.8rem;
  padding: 0;
  background: var(--panel);
  text-align: left;
}

button:disabled {
  opacity: 1;
}

.cover {
  position: relative;
  flex: 0 0 10rem;
  background: var(--deep);
}

.cover :deep(canvas) {
  position: absolute;
}

.words {
  display: grid;
  align-content: center;
  gap: 0.15rem;
  min-height: 6rem;
  padding: 0.6rem 1rem;
  overflow-wrap: anywhere;
}

b {
  color: var(--brass);
  font: 1.45rem var(--display);
}
</style>
