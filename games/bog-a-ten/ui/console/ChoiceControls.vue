<script setup lang="ts">
import TradeDialog from '../rivalry/TradeDialog.vue';
import type { Choosing } from '../model/choosing';

const { choosing } = defineProps<{ choosing: Choosing }>();
const { menu, subject, trading } = choosing;
</script>

<template>
  <div v-if="menu" class="controls">
    <div v-if="menu.subjects.length > 1" class="row subjects" role="group" aria-label="Which">
      <button
        v-for="({ key, label, colour }, i) in menu.subjects"
        :key="i"
        :aria-pressed="i === subject"
        :class="{ crew: colour }"
        :style="{ borderLeftColor: colour }"
        @click="subject = i"
      >
        <kbd v-if="key">{{ key }}</kbd> <span class="one-line">{{ label }}</span>
      </button>
      <span class="soft"><kbd>←</kbd> <kbd>→</kbd> choose which</span>
    </div>
    <div class="row answers" :class="{ roomy: menu.subjects.length < 2 && menu.answers.length < 6 }">
      <button
        v-for="{ key, label, colour, answer, isMarked, givenBy } in menu.answers"
        :key="key"
        :class="{ primary: givenBy === 'Enter', marked: isMarked, crew: colour }"
        :style="{ borderLeftColor: colour }"
        @click="choosing.give(answer)"
      >
        <span class="one-line">{{ label }}</span> <kbd>{{ key }}</kbd> <kbd v-if="givenBy">{{ givenBy }}</kbd>
      </button>
      <span v-if="menu.confirm !== 'Enter' && menu.answers.length < 4" class="soft push"
        >To pass, type the crew's number and then <kbd>{{ menu.confirm }}</kbd></span
      >
    </div>
  </div>
  <TradeDialog v-if="trading" v-bind="trading" @close="trading = null" />
</template>

<style scoped>
.marked {
  outline: var(--focus-ring);
}

.controls {
  display: grid;
  gap: 0.35rem;
}

.row {
  flex-wrap: wrap;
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

.crew {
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
