<script setup lang="ts">
import { useId } from 'vue';
import { presets, presetSchema } from '../../rules/presets';
import type { Options } from '../../rules/setup';
import { minutesFor, roughly } from './bout-length';
import { useBoutOptions, withPreset } from './bout-options';

const options = defineModel<Options>({ required: true });
const { preset } = useBoutOptions(options);
const group = useId();
</script>

<template>
  <div class="stretched-tiles" role="radiogroup" aria-label="Way to play">
    <label v-for="id in presetSchema.options" :key="id">
      <span class="row">
        <input
          v-model="preset"
          type="radio"
          :name="group"
          :value="id"
          :aria-labelledby="`${group}-${id}`"
          :aria-describedby="`${group}-${id}-about ${group}-${id}-time`"
        />
        <b :id="`${group}-${id}`" class="nowrap">{{ presets[id].name }}</b>
        <small :id="`${group}-${id}-time`" class="push"
          >An estimated {{ roughly(minutesFor(withPreset(options, id))) }}</small
        >
      </span>
      <small :id="`${group}-${id}-about`" class="soft">{{ presets[id].about }}</small>
    </label>
  </div>
</template>

<style scoped>
div {
  --least-width: 20rem;
  gap: 0.5rem;
}
label {
  display: grid;
  align-content: start;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  padding: 0.3rem 0.8rem 0.4rem;
  background: var(--deep);
  cursor: pointer;
}
label:has(:checked) {
  border-color: var(--brass);
  box-shadow: inset 0 0 0 1px var(--brass);
  background: var(--panel);
}
input {
  margin: 0;
}
b {
  font: 1.25rem var(--display);
}
label:has(:checked) b {
  color: var(--brass-bright);
}
small {
  font-size: 0.9rem;
  line-height: 1.2;
}
</style>
