<script setup lang="ts">
import { computed } from 'vue';
import type { StaticData } from '../../rules/play';
import { hauntsOf } from '../../rules/words/habits';
import CreatureCard from './CreatureCard.vue';

/** A card for each creature that this game can bring, the weakest first. */
const { staticData } = defineProps<{ staticData: StaticData }>();

const about = computed(() =>
  Object.entries(staticData.fauna.creatures)
    .filter(([id]) => hauntsOf(staticData, id).length > 0)
    .sort(([, a], [, b]) => a.hits - b.hits),
);
</script>

<template>
  <CreatureCard v-for="[id] in about" :key="id" :static-data="staticData" :creature="id" with-haunts />
</template>
