<script setup lang="ts">
import { computed } from 'vue';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import { hauntsOf } from '../../../rules/bog-a-ten/words/habits';
import ModalDialog from '../../ui/ModalDialog.vue';
import CreatureCard from './CreatureCard.vue';

const { scenery } = defineProps<{ scenery: Scenery }>();

/** Those that this game can bring, the weakest first. */
const about = computed(() =>
  Object.entries(scenery.fauna.creatures)
    .filter(([id]) => hauntsOf(scenery, id).length > 0)
    .sort(([, a], [, b]) => a.hits - b.hits),
);
</script>

<template>
  <ModalDialog :title="scenery.house ? `Creatures · ${scenery.house}` : 'Creatures'" :width="76">
    <div class="cards">
      <CreatureCard v-for="[id] in about" :key="id" :scenery="scenery" :creature="id" with-haunts />
    </div>
  </ModalDialog>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
  gap: 0.7rem;
  font-size: 0.95rem;
}
</style>
