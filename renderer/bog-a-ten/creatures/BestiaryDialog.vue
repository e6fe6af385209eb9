<script setup lang="ts">
import type { Scenery } from '../../../rules/bog-a-ten/play';
import ModalDialog from '../../ui/ModalDialog.vue';
import CreatureCards from './CreatureCards.vue';

defineProps<{ scenery: Scenery }>();
</script>

<template>
  <ModalDialog :title="scenery.house ? `Creatures · ${scenery.house}` : 'Creatures'" :width="76">
    <div class="cards">
      <CreatureCards :scenery="scenery" />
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
