<script setup lang="ts">
import { computed } from 'vue';
import type { Editor } from './editor';
import { spreadStarts } from './edits/marks';

const { editor } = defineProps<{ editor: Editor }>();
const { chart, problems, playable, shownProblem } = editor;
const toMend = computed(() => problems.value.filter(({ blocks }) => blocks).length);
</script>

<template>
  <section class="checks" aria-label="Problems">
    <div role="status" class="row">
      <h3 :class="playable ? 'tone-good' : 'tone-bad'">
        {{ playable ? '✓ Ready to play' : 'Not playable yet' }}
      </h3>
      <span v-if="toMend" class="soft push">{{ toMend }} to mend</span>
    </div>
    <ul class="bare-list">
      <li v-for="(problem, i) in problems" :key="i" :class="{ blocks: problem.blocks }">
        <button
          v-if="problem.at"
          class="plain"
          title="Show where"
          :aria-pressed="shownProblem === problem"
          @click="shownProblem = problem"
        >
          {{ problem.text }}
        </button>
        <p v-else>{{ problem.text }}</p>
      </li>
      <li v-if="problems.length === 0" class="none soft">Nothing is wrong with this lagoon.</li>
    </ul>
    <button @click="editor.edit(spreadStarts(chart))">Spread the start marks fairly</button>
  </section>
</template>

<style scoped>
.checks {
  display: grid;
  flex: 1;
  grid-template-rows: auto minmax(0, 1fr) auto;
  min-height: 12rem;
}
ul {
  overflow-y: auto;
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}
li:not(.none) {
  margin-bottom: 0.35rem;
  border-left: 0.25rem solid var(--brass);
  border-radius: 0.25rem;
  background: var(--deep);
}
li.blocks {
  border-color: var(--bad);
}
li > * {
  display: block;
  width: 100%;
  border-radius: 0.25rem;
  padding: 0.35em 0.6em;
  text-align: left;
}
</style>
