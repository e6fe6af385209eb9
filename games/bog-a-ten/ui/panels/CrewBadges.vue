<script setup lang="ts">
import jester from 'game-icon:jester-hat';
import robot from 'game-icon:robot-antennas';
import idol from 'game-icon:totem-head';
import { count } from '../../../../engine/words';
import type { Crew } from '../../rules/state';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { described } from './described';

defineProps<{ crew: Crew }>();
</script>

<template>
  <GameIcon v-if="crew.player !== 'person'" class="soft" :path="robot" label="bot" />
  <GameIcon v-if="crew.idol" class="idol" :path="idol" label="holds an idol" />
  <b v-if="crew.jokers.length" class="jokers" v-bind="described(count(crew.jokers.length, 'joker'))"
    ><GameIcon :path="jester" />{{ crew.jokers.length > 1 ? crew.jokers.length : '' }}</b
  >
</template>

<style scoped>
.idol {
  color: var(--brass);
  font-size: 1.25em;
}
.jokers {
  display: flex;
  flex: none;
  align-items: center;
  border-radius: 0.25em;
  padding: 0 0.15em;
  background: var(--joker);
  color: var(--ink);
  font-size: max(var(--least), 0.85em);
}

[data-contrast='high'] .jokers {
  box-shadow: 0 0 0 0.05em var(--ink);
}
</style>
