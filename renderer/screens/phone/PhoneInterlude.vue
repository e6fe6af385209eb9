<script setup lang="ts">
import { watchEffect } from 'vue';
import type { OwnInterlude } from '../../../protocol/between-games';
import InterludeCard from '../../kit/campaign/InterludeCard.vue';
import { gameScreens } from '../../kit/game/catalogue';
import { useTheme } from '../../shell/theme';

/** A phone between a campaign's games. With `hasResult`, the last game is still open behind it. */
const { own } = defineProps<{ own: OwnInterlude; hasResult: boolean }>();
defineEmits<{ back: [] }>();
// A game's colours come with its screens.
watchEffect(() => gameScreens.get(own.campaign.kind));
useTheme(() => own.campaign.kind);
</script>

<template>
  <main class="column">
    <div class="row heading">
      <div class="shrink">
        <h1 class="soft one-line">{{ own.campaign.name }}</h1>
        <h2>{{ own.interlude.title }}</h2>
      </div>
      <button v-if="hasResult" class="push rigid" @click="$emit('back')">The result</button>
    </div>
    <InterludeCard class="grow" :campaign="own.campaign.id" :interlude="own.interlude" />
  </main>
</template>

<style scoped>
main {
  max-width: 50rem;
  min-height: 100dvh;
  margin: auto;
  font-size: 1.05rem;
}

.heading {
  padding: 0.6rem 0.7rem;
}

h1 {
  font: 500 0.95rem var(--font);
}

h2 {
  color: var(--brass);
  font-size: 1.5rem;
}

main :deep(button) {
  min-height: 44px;
  scroll-margin-block: 4.5rem;
}

main :deep(footer) {
  position: sticky;
  bottom: 0;
  padding-bottom: max(0.6rem, env(safe-area-inset-bottom));
  font-size: 1.2rem;
}
</style>
