<script setup lang="ts">
import projector from 'game-icon:film-projector';
import { computed } from 'vue';
import { same } from '../../../../engine/json';
import type { Cover } from '../../../../protocol/direction';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import { useCovers } from '../../../kit/direction/covers';
import PageButtons from '../../../kit/direction/PageButtons.vue';

const { cover } = defineProps<{ cover: Cover }>();
const covers = useCovers();
const isUp = computed(() => same(cover, covers.cover));
</script>

<template>
  <span class="row show-on-table">
    <PageButtons v-if="isUp" />
    <button :class="{ primary: isUp }" @click="covers.show(isUp ? null : cover)">
      <GameIcon :path="projector" /> {{ isUp ? 'Take off the Table' : 'Show on the Table' }}
    </button>
  </span>
</template>

<style scoped>
.show-on-table {
  flex: none;
  gap: 0.3em;
  font: 500 1rem/1.3 var(--font);
}
</style>
