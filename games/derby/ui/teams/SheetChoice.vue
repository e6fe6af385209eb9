<script setup lang="ts">
import { useId } from 'vue';

defineProps<{ label: string; options: { value: string; title: string; names: string }[] }>();
const chosen = defineModel<string>({ required: true });
const group = useId();
</script>

<template>
  <div class="choice">
    <b :id="group">{{ label }}</b>
    <div class="options" role="radiogroup" :aria-labelledby="group">
      <label v-for="{ value, title, names } in options" :key="value">
        <input v-model="chosen" type="radio" :name="group" :value="value" />
        <span class="one-line">{{ title }}</span>
        <small class="soft one-line" :title="names"
          ><bdi>{{ names }}</bdi></small
        >
      </label>
    </div>
  </div>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
}
.options {
  overflow-y: auto;
  max-height: 14rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--night);
}
label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.6rem;
  padding: 0.25rem 0.6rem;
  cursor: pointer;
}
label:has(:checked) {
  background: var(--raised);
}
input {
  grid-row: span 2;
}
</style>
