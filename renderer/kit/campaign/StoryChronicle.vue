<script setup lang="ts">
import type { StoryChapter } from '../../../engine/story';

/** The season so far, latest first. Only the latest chapter is open. */
defineProps<{ chapters: StoryChapter[] }>();
</script>

<template>
  <section v-if="chapters.length > 0" class="card-panel stack" aria-label="Chronicle">
    <h2>The chronicle</h2>
    <details
      v-for="({ heading, paragraphs }, i) in chapters.toReversed()"
      :key="chapters.length - i"
      class="ruled"
      :open="i === 0"
    >
      <summary class="bold">{{ heading }}</summary>
      <p v-for="(paragraph, j) in paragraphs" :key="j">{{ paragraph }}</p>
    </details>
  </section>
</template>

<style scoped>
details {
  overflow-wrap: anywhere;
}

summary {
  cursor: pointer;
}

p {
  margin-top: var(--space-1);
}
</style>
