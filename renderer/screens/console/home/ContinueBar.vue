<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core';
import { useNavigation } from '../../../kit/navigation/navigation';

const { game } = defineProps<{
  game: { id: string; name: string; playedAt: string; campaign: string | null };
}>();
const navigation = useNavigation();
const ago = useTimeAgo(() => game.playedAt);
</script>

<template>
  <section class="card-panel row" aria-label="Last played">
    <button class="primary" @click="navigation.play(game.id, true)">Continue</button>
    <h2 class="one-line">{{ game.name }}</h2>
    <p class="soft one-line">
      <template v-if="game.campaign"
        >in <bdi>{{ game.campaign }}</bdi>, </template
      >left {{ ago }}
    </p>
  </section>
</template>

<style scoped>
section {
  gap: 1rem;
  border: 1px solid var(--brass);
  padding: 0.6rem 0.8rem;
}

button {
  flex: none;
  padding: 0.5em 1.4em;
  font-size: 1.25rem;
}
</style>
