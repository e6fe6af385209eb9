<script setup lang="ts">
import type { Player, Source } from '../../../engine/game';
import { valueOfField } from './fields';
import OneOf from './OneOf.vue';
import { botLevels } from './seats';

const { player, cards } = defineProps<{ who: string; player: Player; cards: Source }>();
const emit = defineEmits<{ change: [seat: { player: Player; cards: Source }] }>();

const players: [Player, string][] = [
  ['person', 'Person'],
  ['novice', 'Bot'],
];

const cardSources: [Source, string][] = [
  ['real', 'Real cards'],
  ['dealt', 'App deals'],
];

/** A new bot starts with dealt cards, since few would want to type them. A person keeps the seat's cards. */
const setPlayer = (to: Player) => emit('change', { player: to, cards: to === 'person' ? cards : 'dealt' });

function setLevel(event: Event): void {
  const level = botLevels.find(([id]) => id === valueOfField(event));
  if (level) emit('change', { player: level[0], cards });
}
</script>

<template>
  <OneOf
    :model-value="player === 'person' ? player : 'novice'"
    :label="`Who plays ${who}`"
    :options="players"
    @update:model-value="setPlayer"
  />
  <select v-if="player !== 'person'" :value="player" :aria-label="`Level of ${who}`" @change="setLevel">
    <option v-for="[id, name] in botLevels" :key="id" :value="id">{{ name }}</option>
  </select>
  <OneOf
    :model-value="cards"
    :label="`Cards for ${who}`"
    :options="cardSources"
    @update:model-value="emit('change', { player, cards: $event })"
  />
</template>

<style scoped>
select {
  padding-inline: 0.3em;
}
</style>
