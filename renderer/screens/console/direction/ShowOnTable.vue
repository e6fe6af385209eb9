<script setup lang="ts">
import projector from 'game-icon:film-projector';
import { computed } from 'vue';
import { same } from '../../../../engine/json';
import type { Overlay } from '../../../../protocol/direction';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import { useDirection } from '../../../kit/direction/direction';
import PageButtons from '../../../kit/direction/PageButtons.vue';

const { overlay } = defineProps<{ overlay: Overlay }>();
const direction = useDirection();
const isUp = computed(() => same(overlay, direction.overlay));
</script>

<template>
  <span class="row show-on-table">
    <PageButtons v-if="isUp" />
    <button :class="{ primary: isUp }" @click="direction.show(isUp ? null : overlay)">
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
