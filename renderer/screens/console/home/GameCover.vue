<script setup lang="ts">
import WhenSeen from '../../../kit/widgets/WhenSeen.vue';
import { titleOf } from '../../../shell/titles';

/** A game's picture, cropped to fill this box. */
defineProps<{ kind: string }>();
</script>

<template>
  <WhenSeen class="cover"><component :is="titleOf(kind)?.Picture" /></WhenSeen>
</template>

<style scoped>
.cover :deep(canvas) {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
