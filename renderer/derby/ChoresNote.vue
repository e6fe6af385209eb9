<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules/derby';
import { useOpenGame } from '../app/open-game';
import { choresDue } from './telling';

const play = useOpenGame<Derby>();
const chores = computed(() => choresDue(play.value, play.value.lines));
</script>

<template>
  <div v-if="chores.length" role="alert" aria-label="With the cards">
    <p v-for="({ text, colour }, i) in chores" :key="i" :style="{ borderColor: colour ?? undefined }">
      {{ text }}
    </p>
  </div>
</template>

<style scoped>
p {
  margin-top: 0.3em;
  border-left: 0.4em solid;
  border-radius: 0.35em;
  padding: 0.15em 0.5em;
  background: var(--paper);
  color: var(--ink);
  font-weight: 700;
  line-height: 1.15;
}
</style>
