<script setup lang="ts">
import { anySuit, ranks } from '../../../engine/cards';
import { keyOfRank } from '../input/card-keys';
import PlayingCard from './PlayingCard.vue';

defineProps<{ jokers: boolean }>();
const withJoker = [...ranks, 'joker'] as const;
const emit = defineEmits<{ press: [key: string] }>();
</script>

<template>
  <button
    v-for="rank in jokers ? withJoker : ranks"
    :key="rank"
    class="bare rank"
    data-queues
    @click="emit('press', keyOfRank(rank))"
  >
    <PlayingCard :card="{ rank, suits: anySuit }" />
  </button>
</template>
