<script setup lang="ts">
defineProps<{ game: string }>();
</script>

<template>
  <main>{{ game }}</main>
</template>
