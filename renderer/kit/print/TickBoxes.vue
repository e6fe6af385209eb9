<script setup lang="ts">
/** So many boxes to tick with a pen. The first few can be `ticked` already. */
defineProps<{ count: number; ticked?: number }>();
</script>

<template>
  <i v-for="n in count" :key="n" class="tick-box" :class="{ ticked: n <= (ticked ?? 0) }" />
</template>
