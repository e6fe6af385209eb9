<script setup lang="ts">
import { sure } from '../../engine/refusal';
import { allScreens } from '../registry';
import type { Live } from './host';
import { provideOpenGame } from './open-game';
import { useWakeLock } from './wake-lock';

const { live, screen } = defineProps<{
  live: Live;
  screen: 'Console' | 'Table' | 'Flat' | 'Replay' | 'Hand';
}>();

const screens = sure(
  allScreens.find(({ kind }) => kind === live.game.kind),
  `screens for ${live.game.kind}`,
);
provideOpenGame(() => live, screens);
useWakeLock(() => !live.snapshot.outcome);
</script>

<template>
  <component :is="screens[screen]" />
</template>
