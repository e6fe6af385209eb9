<script setup lang="ts">
import type { Player, Source } from '../../engine/game';
import OneOf from './OneOf.vue';

const { player } = defineProps<{ who: string; player: Player; cards: Source }>();
const emit = defineEmits<{ change: [seat: { player: Player; cards: Source }] }>();

const players: [Player, string][] = [
  ['person', 'Person'],
  ['novice', 'Bot'],
];

const cardSources: [Source, string][] = [
  ['real', 'Real cards'],
  ['dealt', 'App deals'],
];

/** Nobody would want to type a bot's cards for it, unless they then say so. */
const hand = (to: Player) => emit('change', { player: to, cards: to === 'person' ? 'real' : 'dealt' });
</script>

<template>
  <OneOf
    :model-value="player === 'person' ? player : 'novice'"
    :label="`Who plays ${who}`"
    :options="players"
    @update:model-value="hand"
  />
  <OneOf
    :model-value="cards"
    :label="`Cards for ${who}`"
    :options="cardSources"
    @update:model-value="emit('change', { player, cards: $event })"
  />
</template>
