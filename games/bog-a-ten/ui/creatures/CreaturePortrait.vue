<script setup lang="ts">
import type { Picture } from '../../rules/wildlife/house-rules';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import { portraits } from './portraits';

/** It is 1.3em across. The slot is for badges, which take the colour `--hide`. */
defineProps<{ picture: Picture }>();
</script>

<template>
  <span class="portrait" :style="{ '--hide': portraits[picture].colour }">
    <GameIcon class="beast lively" :path="portraits[picture].picture" />
    <slot />
  </span>
</template>

<style scoped>
.portrait {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 1.3em;
  height: 1.3em;
  border: 0.05em solid var(--hide);
  border-radius: 50%;
  background: radial-gradient(var(--paper) 45%, #e2cf9f);
  color: var(--hide);
}

.beast {
  font-size: 0.98em;
}
</style>
