<script setup lang="ts">
import { computed } from 'vue';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import { hauntsOf } from '../../../rules/bog-a-ten/words/habits';
import CreatureCard from './CreatureCard.vue';

/** A card for each creature that this game can bring, the weakest first. */
const { scenery } = defineProps<{ scenery: Scenery }>();

const about = computed(() =>
  Object.entries(scenery.fauna.creatures)
    .filter(([id]) => hauntsOf(scenery, id).length > 0)
    .sort(([, a], [, b]) => a.hits - b.hits),
);
</script>

<template>
  <CreatureCard v-for="[id] in about" :key="id" :scenery="scenery" :creature="id" with-haunts />
</template>
