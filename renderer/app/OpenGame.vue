<script setup lang="ts">
import { sure } from '../../engine/refusal';
import { allScreens } from '../registry';
import { useHurry } from '../show/hurry';
import { useSoundtrack } from '../show/soundtrack';
import type { Live } from './host';
import { provideOpenGame } from './open-game';
import { useTheme } from './theme';
import { useWakeLock } from './wake-lock';

const { live, screen } = defineProps<{
  live: Live;
  screen: 'Console' | 'Table' | 'Flat' | 'Replay' | 'Hand';
}>();

const screens = sure(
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
