<script setup lang="ts">
/** A new campaign's form: who takes part, and beside that the terms. */
defineProps<{ action: string }>();
const emit = defineEmits<{ begin: [] }>();
</script>

<template>
  <div class="split folds columns">
    <section class="card-panel stack bounded"><slot /></section>
    <form class="stack" @submit.prevent="emit('begin')">
      <section class="card-panel stack bounded"><slot name="terms" /></section>
      <button class="primary submit">{{ action }}</button>
    </form>
  </div>
</template>

<style scoped>
.columns {
  --split: 1.6fr;
  align-items: start;
}

section {
  gap: 0.55rem;
}
</style>
