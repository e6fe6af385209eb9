<script setup lang="ts">
import { computed } from 'vue';
import { tellLines } from '../game/log';
import { useOpenGame } from '../game/open-game';
import ModalDialog from '../widgets/ModalDialog.vue';
import LogLines from './log/LogLines.vue';

/** What a group needs on coming back to a game: how things stand, what happened last, and what is next. */
const emit = defineEmits<{ close: [] }>();
const play = useOpenGame();

const lately = computed(() => tellLines(play.value.screens, play.value, play.value.lines).slice(-7));
const asked = computed(
  () => play.value.asking && play.value.screens.asked(play.value, play.value.asking.question),
);
</script>

<template>
  <ModalDialog title="Where you left off" :width="54" @close="emit('close')">
    <div class="columns">
      <div class="stack bounded standing"><slot /></div>
      <div class="stack">
        <LogLines :told="lately" />
        <h3 v-if="asked">Next, {{ asked.who }}: {{ asked.action }}</h3>
      </div>
    </div>
    <template #actions>
      <slot name="cards"><button class="primary" autofocus @click="emit('close')">Play on</button></slot>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 20rem) minmax(0, 1fr);
  gap: 1.2rem;
}
.standing {
  --panel: var(--deep);
  gap: 0.35rem;
}
</style>
