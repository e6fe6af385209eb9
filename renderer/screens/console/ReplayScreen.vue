<script setup lang="ts">
import { computed } from 'vue';
import { useHost } from '../../kit/connection/host';
import OpenGame from '../../shell/OpenGame.vue';
import { provideReplaying } from '../../kit/replay/replaying';

const { game, step = '' } = defineProps<{ game: string; step?: string }>();
const host = useHost();
const { interrupted, resume, back } = provideReplaying(game, Number(step));
const shown = computed(() => (host.replay?.game.id === game ? host.replay : null));
</script>

<template>
  <OpenGame v-if="shown" :live="shown" screen="Replay" />
  <main v-else-if="interrupted" class="centred-page">
    <p role="status">The replay has stopped, because another Console is using the Table.</p>
    <div class="row">
      <button class="primary" @click="resume">Go on with the replay</button>
      <button @click="back">Back</button>
    </div>
  </main>
</template>

<style scoped>
main {
  gap: 0.8em;
  font-size: 1.2rem;
}
</style>
