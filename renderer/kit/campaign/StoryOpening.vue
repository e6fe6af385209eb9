<script setup lang="ts">
import type { Story } from '../../../engine/story';

/** The top of a season's story on its page: what a correction has changed, and then Previously or the epilogues. */
defineProps<{ story: Story; headline: string }>();
</script>

<template>
  <section v-if="story.changes.length > 0" class="card-panel changes" aria-label="What has changed">
    <h2>What has changed</h2>
    <p class="soft">An earlier game was corrected or taken out. Later games stand as they were played.</p>
    <ul>
      <li v-for="(line, i) in story.changes" :key="i">{{ line }}</li>
    </ul>
  </section>
  <section v-if="story.epilogues.length > 0" class="card-panel stack" aria-label="Epilogues">
    <h2>Epilogues</h2>
    <div class="stretched-tiles epilogues">
      <article
        v-for="({ heading, paragraphs, colour }, i) in story.epilogues"
        :key="i"
        class="well stack epilogue"
        :style="{ '--seat': colour }"
      >
        <h3>{{ heading }}</h3>
        <p v-for="(paragraph, j) in paragraphs" :key="j">{{ paragraph }}</p>
      </article>
    </div>
  </section>
  <section v-else class="card-panel stretched-tiles previously" aria-label="Previously">
    <div>
      <h3>{{ story.chronicle.length > 0 ? 'Previously' : 'The season begins' }}</h3>
      <p v-if="![headline, `${headline}.`].includes(story.previously.standing)" class="bold">
        {{ story.previously.standing }}
      </p>
      <p v-for="(line, i) in story.previously.lastTime" :key="i">{{ line }}</p>
    </div>
    <div v-if="story.previously.atStake.length > 0">
      <h3>At stake</h3>
      <p v-for="(line, i) in story.previously.atStake" :key="i">{{ line }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  overflow-wrap: anywhere;
}

.changes {
  border-left: 0.4rem solid var(--bad);
}

.changes ul {
  margin-top: var(--space-1);
  padding-left: var(--space-4);
}

.epilogues {
  --least-width: min(22rem, 100%);
}

.epilogue {
  gap: var(--space-1);
  border-top: 0.25rem solid var(--seat);
}

.previously {
  gap: var(--space-2) var(--space-5);
  padding-block: 0.6rem;
}

.previously h3 {
  color: var(--brass);
}
</style>
