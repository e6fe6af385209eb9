<script setup lang="ts">
import { computed } from 'vue';

/** A long name that does not fit keeps its last word, which is often all that tells it from another. */
const { name } = defineProps<{ name: string }>();
const parts = computed(() => /^(.{12,}?)( \S{1,7})$/u.exec(name)?.slice(1) ?? [name]);
</script>

<template>
  <bdi
    ><span class="one-line">{{ parts[0] }}</span
    >{{ parts[1] }}</bdi
  >
</template>

<style scoped>
bdi {
  display: flex;
  min-width: 0;
  white-space: pre;
}
</style>
