<script setup lang="ts">
import { offeredTitles } from '../../../shell/titles';
import GameCover from './GameCover.vue';
import { useNavigation } from '../../../kit/navigation/navigation';

const navigation = useNavigation();
</script>

<template>
  <div class="shelf stretched-tiles">
    <button v-for="{ kind, title } in offeredTitles" :key="kind" @click="navigation.go(`#/new/${kind}`)">
      <GameCover :kind="kind" aria-hidden="true" />
      <span class="words"><small>Set up</small> {{ title }}</span>
    </button>
  </div>
</template>

<style scoped>
.shelf {
  gap: var(--space-3);
}
button {
  position: relative;
  justify-content: start;
  height: 6.5rem;
  overflow: hidden;
  border-radius: var(--radius-l);
  padding: 0 var(--space-4);
  background: var(--panel);
  box-shadow: var(--lift);
  text-align: left;
}
.cover {
  position: absolute;
  inset: 0 0 0 54%;
  mask-image: linear-gradient(90deg, transparent, black 30%);
}
.words {
  position: relative;
  display: grid;
  max-width: 55%;
  color: var(--brass);
  font: var(--text-2xl) / 1.05 var(--display);
}
small {
  color: var(--soft);
  font: 700 var(--text-s) / 1.6 var(--font);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
</style>
