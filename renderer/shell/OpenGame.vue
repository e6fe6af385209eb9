<script setup lang="ts">
import { computed } from 'vue';
import type { Live } from '../kit/connection/host';
import { gameScreens, screenOf } from '../kit/game/catalogue';
import type { ScreenName } from '../kit/game/game-screens';
import LoadedGame from './LoadedGame.vue';

/** Downloads one of a game's screens and shows it. The slot is shown meanwhile. */
const { live, screen } = defineProps<{ live: Live; screen: ScreenName }>();
const screens = computed(() => gameScreens.get(live.game.kind));
const component = computed(() => screenOf(live.game.kind, screen));
</script>

<template>
  <LoadedGame v-if="screens && component" :live="live" :screens="screens">
    <component :is="component" />
  </LoadedGame>
  <slot v-else />
</template>
