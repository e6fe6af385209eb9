<script setup lang="ts">
/** Where a game has got to: the turn or jam, and then the smaller facts. */
defineProps<{ chapter: string }>();
</script>

<template>
  <p class="row">
    <b>{{ chapter }}</b>
    <slot />
  </p>
</template>

<style scoped>
p {
  align-items: baseline;
  white-space: nowrap;
}
[data-contrast='high'] b {
  color: inherit;
}
b {
  color: var(--brass);
  font: 1.2em var(--display);
}
</style>
