<script setup lang="ts">
import { computed } from 'vue';
import type { Matter } from '../../rules/career/matters';

const { matter } = defineProps<{ matter: Matter }>();

const labels: Record<Matter['kind'], [near: string, reached?: string]> = {
  record: ['Record in sight', 'New record'],
  milestone: ['Milestone ahead', 'Milestone'],
  grudge: ['Grudge'],
  rivalry: ['Rivalry'],
  board: ['The board'],
  style: ['On the bench'],
  farewell: ['Farewell'],
};
const label = computed(() => labels[matter.kind][Number(matter.reached)]);
</script>

<template>
  <p class="matter" :class="{ reached: matter.reached }" role="note" aria-label="What matters">
    <b>{{ label }}</b> {{ matter.text }}
  </p>
</template>

<style scoped>
.matter {
  border-left: 0.25em solid var(--gold);
  border-radius: 0.2em;
  padding: 0.1em 0.35em 0.15em;
  background: linear-gradient(100deg, color-mix(in srgb, var(--gold) 16%, var(--panel)), var(--panel) 60%);
  font: 600 1em/1.1 var(--display);
  overflow-wrap: anywhere;
}
b {
  margin-right: 0.2em;
  color: var(--brass-bright);
  font-style: italic;
  font-weight: 800;
  text-transform: uppercase;
}
.reached,
.reached b {
  background: var(--gold);
  color: var(--ink);
}
</style>
