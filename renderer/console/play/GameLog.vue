<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useHost } from '../../app/host';
import { tellLines } from '../../app/log';
import { useOpenGame } from '../../app/open-game';
import LogLines from './LogLines.vue';

const host = useHost();
const play = useOpenGame();
const told = computed(() => tellLines(play.value.screens, play.value, play.value.lines));
const log = useTemplateRef('log');

watch(
  () => play.value.revision,
  () => log.value && log.value.scrollTop < 0 && log.value.scrollTo(0, 0),
);
</script>

<template>
  <section ref="log" class="log" role="log" aria-label="Log">
    <div>
      <button v-if="play.lines[0]?.by !== 'start'" class="plain soft" @click="host.loadOlderLines()">
        Show earlier
      </button>
      <LogLines :told="told" />
    </div>
  </section>
</template>

<style scoped>
/* A reversed column stays scrolled to its end by itself. */
.log {
  display: flex;
  flex-direction: column-reverse;
  min-height: 0;
  overflow-y: auto;
  padding: 0.2rem 0.5rem 0.5rem 0.7rem;
  contain: strict;
}
div {
  margin-bottom: auto;
}
</style>
