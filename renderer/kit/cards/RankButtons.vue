<script setup lang="ts">
import { anySuit, ranks } from '../../../engine/cards';
import { keyOfRank } from '../input/card-keys';
import KeyButton from '../input/KeyButton.vue';
import PlayingCard from './PlayingCard.vue';

defineProps<{ jokers: boolean }>();
const withJoker = [...ranks, 'joker'] as const;
</script>

<template>
  <template v-for="rank in jokers ? withJoker : ranks" :key="rank">
    <KeyButton :of="keyOfRank(rank)" unmarked class="bare rank" data-queues>
      <PlayingCard :card="{ rank, suits: anySuit }" />
    </KeyButton>
  </template>
</template>
