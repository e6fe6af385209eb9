<script setup lang="ts">
import { computed } from 'vue';
import { percent } from '../../../engine/words';

/** Shares of two series side by side. The second is hatched, so that the two differ by more than colour. */
const { groups } = defineProps<{
  title: string;
  series: [string, string];
  groups: { label: string; shares: [number, number] }[];
}>();
const most = computed(() => Math.max(0.01, ...groups.flatMap(({ shares }) => shares)));
</script>

<template>
  <figure class="well" :aria-label="title">
    <figcaption>{{ title }}</figcaption>
    <ol class="bare-list">
      <li v-for="{ label, shares } in groups" :key="label">
        <span class="pair">
          <span
            v-for="(share, i) in shares"
            :key="i"
            :class="i === 0 ? 'first' : 'second'"
            :style="{ height: `${(100 * share) / most}%` }"
            role="img"
            :aria-label="`${series[i]}, ${label}: ${percent(share)}`"
          >
            <small v-if="share > 0" aria-hidden="true">{{ Math.round(100 * share) }}</small>
          </span>
        </span>
        <span class="soft">{{ label }}</span>
      </li>
    </ol>
    <p class="row soft">
      <span v-for="(name, i) in series" :key="i" class="row key"
        ><i :class="i === 0 ? 'first' : 'second'" /> {{ name }}</span
      >
    </p>
  </figure>
</template>

<style scoped>
figcaption {
  font: 1.15rem var(--display);
}

ol {
  display: flex;
  gap: 0.35rem;
  margin: 1.6rem 0 0.5rem;
}

li {
  flex: 1;
  min-width: 0;
  font-size: 0.85rem;
  text-align: center;
  white-space: nowrap;
}

.pair {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 2px;
  height: 11rem;
  border-bottom: 1px solid var(--line);
}

.pair > span {
  position: relative;
  flex: 0 1 2.2rem;
  border-radius: 3px 3px 0 0;
}

small {
  position: absolute;
  inset: auto -1em 100%;
}

.first {
  background: var(--brass);
}

.second {
  background: repeating-linear-gradient(45deg, var(--soft) 0 3px, var(--line) 3px 6px);
}

.key {
  gap: 0.3em;
}

i {
  width: 0.9em;
  height: 0.9em;
}
</style>
