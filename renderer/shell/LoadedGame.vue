<script setup lang="ts">
import type { Live } from '../kit/connection/host';
import type { GameScreens } from '../kit/game/game-screens';
import { provideOpenGame } from '../kit/game/open-game';
import { useHurry } from '../kit/show/hurry';
import { useSoundtrack } from '../kit/show/soundtrack';
import { useTheme } from './theme';
import { useWakeLock } from './wake-lock';

const { live, screens } = defineProps<{ live: Live; screens: GameScreens }>();

const play = provideOpenGame(() => live, screens);
useSoundtrack(() => play.value);
useHurry(() => play.value);
useWakeLock(() => !live.snapshot.outcome);
useTheme(() => screens.kind);
</script>

<template>
  <slot />
</template>
