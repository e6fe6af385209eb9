<script setup lang="ts">
import { useEventListener, useFullscreen } from '@vueuse/core';
import { useHost } from '../app/host';
import LinkBanner from '../app/LinkBanner.vue';
import OpenGame from '../app/OpenGame.vue';
import WordMark from '../ui/WordMark.vue';
import TableOverlay from './TableOverlay.vue';

const host = useHost();
useEventListener('dblclick', useFullscreen().toggle);
</script>

<template>
  <OpenGame v-if="host.replay" :key="`replay/${host.replay.game.id}`" :live="host.replay" screen="Table" />
  <OpenGame v-else-if="host.live" :key="host.live.game.id" :live="host.live" screen="Table" />
  <main v-else class="idle">
    <WordMark />
    <p class="soft">The game will appear here when it starts.</p>
  </main>
  <TableOverlay />
  <LinkBanner />
</template>

<style scoped>
.idle {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
  height: 100%;
  background: radial-gradient(var(--raised), var(--night) 75%);
  font-size: 1.4rem;
}
</style>
