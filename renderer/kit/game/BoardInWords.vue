<script setup lang="ts">
import { computed } from 'vue';
import ModalDialog from '../widgets/ModalDialog.vue';
import { useOpenGame } from './open-game';

const play = useOpenGame();
const parts = computed(() => play.value.screens.boardInWords(play.value));
</script>

<template>
  <ModalDialog title="Board in words" :width="46">
    <section v-for="({ heading, lines }, i) in parts" :key="i">
      <h3>{{ heading }}</h3>
      <ul>
        <li v-for="(line, place) in lines" :key="place">{{ line }}</li>
      </ul>
    </section>
    <p v-if="parts.length === 0" class="soft">Nothing is on the board yet. Answer the prompt to begin.</p>
  </ModalDialog>
</template>

<style scoped>
h3 {
  margin-bottom: var(--space-1);
  border-bottom: 1px solid var(--line);
  padding-bottom: var(--space-1);
}
ul {
  padding-left: 1.2em;
  line-height: 1.45;
}
</style>
