<script setup lang="ts">
import { useOpenGame } from '../game/open-game';

const play = useOpenGame();
</script>

<template>
  <div class="state full-size"><component :is="play.screens.State" v-if="play.screens.State" /></div>
</template>

<style scoped>
.state {
  display: grid;
  place-content: center;
  overflow: hidden;
  container-type: size;
}
</style>
