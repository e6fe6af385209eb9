<script setup lang="ts">
/** A picture of 512 square, centred on a point of the stage. */
defineProps<{ path: string; x: number; y: number; size: number }>();
</script>

<template>
  <path :d="path" :transform="`translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`" />
</template>
