<script setup lang="ts">
import { count } from '../../../../engine/words';
import AnswerCards from './AnswerCards.vue';
import type { Changes } from './changes';
import LogLines from '../log/LogLines.vue';

defineProps<{ changes: Changes }>();

const chaptersOpen = 2;
</script>

<template>
  <p v-if="changes.summary" class="outcome" :class="{ grave: changes.summary.grave }" role="status">
    <b>{{ changes.summary.headline }}</b> {{ changes.summary.detail }}
  </p>
  <slot />
  <ul v-if="changes.sides.length" class="bare-list" aria-label="How things would stand">
    <li v-for="({ name, colour, changed }, i) in changes.sides" :key="i">
      <b
        ><bdi :style="{ color: colour }">{{ name }}</bdi></b
      >: {{ changed.join('; ') }}
    </li>
  </ul>
  <AnswerCards label="Set aside, as they no longer fit" :answers="changes.setAside" />
  <AnswerCards label="Kept, in case they are asked for again" :answers="changes.waiting" />
  <p v-if="changes.next">
    Play goes on with <b>{{ changes.next.who }}: {{ changes.next.action }}</b
    >{{ /[.?!]$/.test(changes.next.action) ? '' : '.' }}
  </p>
  <p v-if="changes.chapters.length === 0">That changes nothing in the log.</p>
  <details v-for="({ name, gone, come }, i) in changes.chapters" :key="i" :open="i < chaptersOpen">
    <summary>
      <b>{{ name }}</b>
      <span class="soft">{{
        count(Math.max(gone.length, come.length), 'line changes', 'lines change')
      }}</span>
    </summary>
    <div class="sides">
      <section aria-label="No longer">
        <h3 class="soft">No longer</h3>
        <LogLines class="gone" :told="gone" />
      </section>
      <section aria-label="Instead">
        <h3 class="soft">Instead</h3>
        <LogLines :told="come" />
      </section>
    </div>
  </details>
</template>

<style scoped>
.outcome {
  border-left: 0.35rem solid var(--good);
  padding: 0.5rem 0.8rem;
  background: var(--deep);
  font-size: 1.15rem;
}
.grave {
  border-color: var(--bad);
}
.grave b {
  color: var(--bad);
}
details {
  border-top: 1px solid var(--line);
  padding-top: 0.5rem;
}
summary {
  cursor: pointer;
}
summary b {
  margin-right: 0.6em;
  color: var(--brass);
}
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 1.2rem;
}
h3 {
  margin: 0.3rem 0;
  font-size: 1rem;
}
.gone :deep(span) {
  text-decoration: line-through 1px;
}
</style>
