<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { choresDue } from '../model/telling';

/** With `most`, only so many are spelt out, the oldest first. */
const { most = Infinity } = defineProps<{ most?: number }>();

const play = useOpenGame<Derby>();
/** Nobody holds cards in a replay or a guided bout. */
const chores = computed(() =>
  play.value.replay || play.value.guidance ? [] : choresDue(play.value, play.value.lines),
);
</script>

<template>
  <div v-if="chores.length" role="alert" aria-label="With the cards">
    <p
      v-for="({ text, colour }, i) in chores.slice(0, most)"
      :key="i"
      :style="{ borderColor: colour ?? undefined }"
    >
      {{ text }}
    </p>
    <p v-if="chores.length > most">{{ chores.length - most }} more: ask the umpire.</p>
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

[data-contrast='high'] p {
  box-shadow: 0 0 0 0.08em var(--ink);
}
</style>
