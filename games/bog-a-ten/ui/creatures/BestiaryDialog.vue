<script setup lang="ts">
import type { StaticData } from '../../rules/play';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import CreatureCards from './CreatureCards.vue';

defineProps<{ staticData: StaticData }>();
</script>

<template>
  <ModalDialog :title="staticData.house ? `Creatures · ${staticData.house}` : 'Creatures'" :width="76">
    <div class="cards">
      <CreatureCards :staticData="staticData" />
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
