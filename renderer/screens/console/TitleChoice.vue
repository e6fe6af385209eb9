<script setup lang="ts">
import { useId } from 'vue';
import GameCover from './home/GameCover.vue';

/** The games side by side, like their boxes on a shelf. */
defineProps<{ titles: readonly { kind: string; title: string }[] }>();
const chosen = defineModel<string>({ required: true });
const group = useId();
</script>

<template>
  <div class="row" role="radiogroup" aria-label="Game">
    <label v-for="{ kind, title } in titles" :key="kind">
      <GameCover :kind="kind" aria-hidden="true" />
      {{ title }}
      <input v-model="chosen" type="radio" :name="group" :value="kind" />
    </label>
  </div>
</template>

<style scoped>
label {
  position: relative;
  display: flex;
  align-items: center;
  gap: var(--space-3);
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  padding-right: var(--space-3);
  background: var(--night);
  color: var(--soft);
  font: var(--text-l) var(--display);
  white-space: nowrap;
}
label:has(:checked) {
  border-color: var(--gold);
  background: var(--gold);
  box-shadow: var(--lift);
  color: var(--ink);
}
label:has(:focus-visible) {
  outline: var(--focus-ring);
  outline-offset: 2px;
}
.cover {
  width: 4.4rem;
  height: 2.75rem;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
