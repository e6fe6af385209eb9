<script setup lang="ts">
import { computed } from 'vue';
import ConsoleRow from './ConsoleRow.vue';
import ExplainedOptions from './ExplainedOptions.vue';
import type { PlainChoiceState } from './plain-choice';

/** A plain choice on the Console. */
const { plain } = defineProps<{ plain: PlainChoiceState }>();
const { choice, subject, completing } = plain;
const detail = computed(() => choice.value?.options.find(({ primary }) => primary)?.detail);
</script>

<template>
  <ConsoleRow v-if="choice?.inOneRow" :actions="choice.options" :note="detail" />
  <ExplainedOptions v-else-if="choice?.explained" :options="choice.options" />
  <div v-else-if="choice" class="controls">
    <div v-if="choice.subjects.length > 1" class="row wrap options subjects" role="group" aria-label="Which">
      <button
        v-for="({ key, label, colour }, i) in choice.subjects"
        :key="i"
        :aria-pressed="i === subject"
        :class="{ coloured: colour }"
        :style="{ borderLeftColor: colour }"
        @click="subject = i"
      >
        <kbd v-if="key">{{ key }}</kbd> <span class="one-line">{{ label }}</span>
      </button>
      <span class="soft"><kbd>←</kbd> <kbd>→</kbd> choose which</span>
    </div>
    <div class="row wrap options" :class="{ roomy: choice.subjects.length < 2 && choice.options.length < 6 }">
      <button
        v-for="{ key, label, colour, primary, isMarked, takenBy, run } in choice.options"
        :key="key ?? label"
        :class="{ primary, marked: isMarked, coloured: colour }"
        :style="{ borderLeftColor: colour }"
        @click="run()"
      >
        <span class="one-line">{{ label }}</span> <kbd v-if="key">{{ key }}</kbd>
        <kbd v-if="takenBy">{{ takenBy }}</kbd>
      </button>
      <span v-if="detail" class="soft">{{ detail }}</span>
      <span v-if="choice.confirm && choice.options.length < 4" class="soft push"
        >{{ choice.confirm.help }} <kbd>{{ choice.confirm.key }}</kbd></span
      >
    </div>
  </div>
  <component
    :is="completing.dialog"
    v-if="choice && completing"
    :asking="choice.asking"
    :answer="completing.answer"
    @close="completing = null"
  />
</template>

<style scoped>
.marked {
  outline: var(--focus-ring);
}

.controls {
  display: grid;
  gap: 0.35rem;
}

.options {
  gap: 0.35rem;
}

button {
  max-width: 20rem;
  padding: 0.3em 0.6em;
}

.subjects {
  font-size: 0.9rem;
}

.subjects button {
  padding-block: 0.15em;
}

.roomy {
  padding-bottom: 0.5rem;
  font-size: 1.1rem;
}

.roomy button {
  padding: 0.4em 0.8em;
}

.coloured {
  max-width: 13rem;
  border-left-width: 0.4rem;
}
@media (width < 54rem), (height < 30rem) {
  .roomy {
    padding-bottom: 0;
    font-size: inherit;
  }
}
</style>
