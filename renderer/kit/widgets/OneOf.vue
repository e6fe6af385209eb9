<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{ label: string; options: readonly (readonly [value: Value, text: string])[] }>();
const chosen = defineModel<Value>({ required: true });
const group = useId();
</script>

<template>
  <div class="one-of" role="radiogroup" :aria-label="label">
    <label v-for="[value, text] in options" :key="value">
      <input v-model="chosen" type="radio" :name="group" :value="value" />
      {{ text }}
    </label>
  </div>
</template>

<style scoped>
.one-of {
  display: inline-flex;
  flex: none;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  padding: 2px;
  background: var(--night);
}
label {
  position: relative;
  border-radius: 0.35em;
  padding: 0.28em 0.75em;
  color: var(--soft);
  white-space: nowrap;
}
label:has(:checked) {
  background: var(--soft);
  color: var(--night);
}
[data-contrast='high'] label:has(:checked) {
  background: var(--gold);
  color: var(--ink);
}
label:has(:focus-visible) {
  z-index: 1;
  outline: var(--focus-ring);
  outline-offset: 2px;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
</style>
