<script setup lang="ts">
const { least = 0 } = defineProps<{ label: string; least?: number; most: number; invalid?: boolean }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <span class="stepper" data-repeats>
    <button
      type="button"
      tabindex="-1"
      :aria-label="`${label}: one less`"
      :disabled="value <= least"
      @click="value--"
    >
      −
    </button>
    <input
      v-model.number="value"
      type="number"
      required
      :min="least"
      :max="most"
      :aria-label="label"
      :aria-invalid="invalid"
    />
    <button
      type="button"
      tabindex="-1"
      :aria-label="`${label}: one more`"
      :disabled="value >= most"
      @click="value++"
    >
      +
    </button>
  </span>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  gap: 2px;
}
input,
button {
  width: 2.1em;
  padding: 0.28em 0;
  text-align: center;
}
input {
  width: 2.6em;
  appearance: textfield;
}
input::-webkit-inner-spin-button {
  appearance: none;
}
</style>
