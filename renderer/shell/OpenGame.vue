<script setup lang="ts">
import { assertDefined } from '../../engine/refusal';
import { allScreens } from './registry';
import { useHurry } from '../kit/show/hurry';
import { useSoundtrack } from '../kit/show/soundtrack';
import type { Live } from '../kit/connection/host';
import { provideOpenGame } from '../kit/game/open-game';
import { useTheme } from './theme';
import { useWakeLock } from './wake-lock';

const { live, screen } = defineProps<{
  live: Live;
  screen: 'Console' | 'Table' | 'TableMode' | 'Replay' | 'Phone';
}>();

const screens = assertDefined(
  allScreens.find(({ kind }) => kind === live.game.kind),
  `screens for ${live.game.kind}`,
);
const play = provideOpenGame(() => live, screens);
useSoundtrack(() => play.value);
useHurry(() => play.value);
useWakeLock(() => !live.snapshot.outcome);
useTheme(() => screens.kind);
</script>

<template>
  <component :is="screens[screen]" />
</template>
