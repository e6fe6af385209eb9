<script setup lang="ts">
/** A new campaign's form: who takes part, and beside that the terms. */
defineProps<{ action: string }>();
const emit = defineEmits<{ begin: [] }>();
</script>

<template>
  <div class="setup-columns">
    <section class="card-panel stack"><slot /></section>
    <form class="stack" @submit.prevent="emit('begin')">
      <section class="card-panel stack"><slot name="terms" /></section>
      <button class="primary begin">{{ action }}</button>
    </form>
  </div>
</template>

<style scoped>
.setup-columns {
  display: grid;
  grid-template-columns: minmax(0, 1.6fr) minmax(0, 1fr);
  align-items: start;
  gap: 0.8rem;
}

@media (width < 64rem) {
  .setup-columns {
    grid-template-columns: minmax(0, 1fr);
  }
}

section {
  grid-template-columns: minmax(0, 1fr);
  gap: 0.55rem;
}

.begin {
  padding: 0.6em;
  font-size: 1.3rem;
}
</style>
