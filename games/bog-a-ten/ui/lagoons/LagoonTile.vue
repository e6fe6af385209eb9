<script setup lang="ts">
import type { Chart } from '../../rules/chart/chart';
import ChartPicture from '../board/ChartPicture.vue';
import { measureOf } from './collection';

defineProps<{ name: string; note?: string; chart?: Chart; chosen: boolean; fault?: string | null }>();
const emit = defineEmits<{ use: [] }>();
</script>

<template>
  <article class="column" :class="{ chosen }" :aria-label="name">
    <div class="picture" :class="{ usable: !fault }" @click="fault || emit('use')">
      <ChartPicture v-if="chart" :chart="chart" />
      <b v-if="chosen" class="badge">✓ Chosen</b>
      <b v-else-if="fault" class="badge faulty">{{ chart ? 'Not playable yet' : 'Cannot be read' }}</b>
    </div>
    <div class="words">
      <div class="row">
        <h3 class="one-line" :title="name">{{ name }}</h3>
        <span v-if="note" class="push tone-big">{{ note }}</span>
      </div>
      <p v-if="chart" class="soft">{{ measureOf(chart) }}</p>
      <p v-if="fault" class="tone-bad">{{ fault }}</p>
      <slot />
    </div>
    <div class="row actions">
      <button v-if="chart" class="primary" :disabled="!!fault" @click="emit('use')">Use</button>
      <slot name="actions" />
    </div>
  </article>
</template>

<style scoped>
article {
  overflow: hidden;
  border: 2px solid transparent;
  border-radius: 0.7rem;
  background: var(--deep);
  font-size: 0.9rem;
}
.chosen {
  border-color: var(--brass);
}
.picture {
  position: relative;
  overflow: hidden;
  aspect-ratio: 5 / 3;
  background: var(--night);
}
.usable {
  cursor: pointer;
}
.usable:hover {
  filter: brightness(1.12);
}
.badge {
  position: absolute;
  top: 0.35rem;
  left: 0.35rem;
  border-radius: var(--radius);
  padding: 0.05em 0.5em;
  background: var(--brass);
  color: var(--ink);
}
.faulty {
  background: var(--bad);
}
.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.15rem;
  padding: 0.45rem 0.6rem 0;
}
.actions {
  flex-wrap: wrap;
  gap: 0.25rem;
  padding: 0.5rem 0.6rem 0.6rem;
  white-space: nowrap;
}
.actions :deep(button) {
  padding: 0.28em 0.6em;
}
.actions > .primary {
  padding-inline: 0.7em;
}
</style>
