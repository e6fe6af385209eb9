<script setup lang="ts">
import type { Told } from '../../app/log';
import RuleLink from './RuleLink.vue';

defineProps<{ told: Told[] }>();
</script>

<template>
  <ol class="bare-list">
    <li
      v-for="{ id, text, tone, colour, rule } in told"
      :key="id"
      v-memo="[text, colour]"
      :class="`tone-${tone}`"
      :style="{ borderColor: colour ?? undefined }"
    >
      <span>{{ text }}</span>
      <RuleLink v-if="rule && tone !== 'heading'" :rule="rule" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  border-left: 3px solid transparent;
  padding: 0.12rem 0 0.12rem 0.5rem;
  font-size: 0.92rem;
  overflow-wrap: anywhere;
}
.tone-quiet {
  color: var(--soft);
}
.tone-heading {
  margin: 0.5rem 0 0.2rem;
  border-left: 0;
  border-bottom: 1px solid var(--line);
  padding-left: 0;
  color: var(--brass);
  font-family: var(--display);
}
</style>
