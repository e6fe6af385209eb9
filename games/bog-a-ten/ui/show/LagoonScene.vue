<script setup lang="ts">
import type { Component } from 'vue';
import type { Happening } from './happenings';
import AceScene from './scenes/AceScene.vue';
import BigGameScene from './scenes/BigGameScene.vue';
import BurstScene from './scenes/BurstScene.vue';
import EscapeScene from './scenes/EscapeScene.vue';
import FinaleScene from './scenes/FinaleScene.vue';
import IdolScene from './scenes/IdolScene.vue';
import LostScene from './scenes/LostScene.vue';
import NativesScene from './scenes/NativesScene.vue';
import ShortStrawScene from './scenes/ShortStrawScene.vue';
import SinkingScene from './scenes/SinkingScene.vue';
import StoneScene from './scenes/StoneScene.vue';
import TentaclesScene from './scenes/TentaclesScene.vue';
import WipedOutScene from './scenes/WipedOutScene.vue';

const scenes: Record<Happening['name'], Component> = {
  ace: AceScene,
  'short-straw': ShortStrawScene,
  tentacles: TentaclesScene,
  sinking: SinkingScene,
  straw: StoneScene,
  trap: StoneScene,
  idol: IdolScene,
  escape: EscapeScene,
  finale: FinaleScene,
  lost: LostScene,
  'wiped-out': WipedOutScene,
  burst: BurstScene,
  natives: NativesScene,
  'big-game': BigGameScene,
};

defineProps<{ moment: Happening }>();
</script>

<template>
  <component :is="scenes[moment.name]" v-bind="moment.props" />
</template>
