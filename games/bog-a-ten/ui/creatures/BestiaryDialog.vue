<script setup lang="ts">
import type { StaticData } from '../../rules/play';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import CreatureCards from './CreatureCards.vue';

defineProps<{ staticData: StaticData }>();
</script>

<template>
  <ModalDialog :title="staticData.house ? `Creatures · ${staticData.house}` : 'Creatures'" :width="76">
    <div class="tiles"><CreatureCards :static-data="staticData" /></div>
  </ModalDialog>
</template>

<style scoped>
.tiles {
  --tile: 17rem;
  font-size: 0.95rem;
}
</style>
