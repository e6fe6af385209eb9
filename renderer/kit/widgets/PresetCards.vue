<script setup lang="ts" generic="Id extends string">
import { useId } from 'vue';

/** A game's ways to play, as radio buttons. None is checked while the options are the club's own mixture. */
const { label = 'Way to play' } = defineProps<{
  label?: string;
  presets: readonly { id: Id; name: string; about: string; aside?: string }[];
}>();
const chosen = defineModel<Id | undefined>({ required: true });
const group = useId();
</script>

<template>
  <div class="stretched-tiles" role="radiogroup" :aria-label="label">
    <label v-for="{ id, name, about, aside } in presets" :key="id">
      <span class="row">
        <input
          v-model="chosen"
          type="radio"
          :name="group"
          :value="id"
          :aria-labelledby="`${group}-${id}`"
          :aria-describedby="`${group}-${id}-about ${group}-${id}-aside`"
        />
        <b :id="`${group}-${id}`" class="nowrap">{{ name }}</b>
        <small :id="`${group}-${id}-aside`" class="push">{{ aside }}</small>
      </span>
      <small :id="`${group}-${id}-about`" class="soft">{{ about }}</small>
    </label>
  </div>
</template>

<style scoped>
div {
  --least-width: min(100%, var(--least-card, 20rem));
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
