<script setup lang="ts">
import { computed } from 'vue';
import type { OpenCampaign } from '../../../protocol/campaigns';

/** A season's story in its saved report. A plain campaign has none. */
const { campaign, season } = defineProps<{ campaign: OpenCampaign; season: number }>();
const story = computed(() => campaign.stories[season - 1]);
</script>

<template>
  <template v-if="story">
    <section v-if="story.chronicle.length > 0" class="chronicle">
      <h2>The chronicle</h2>
      <article v-for="({ heading, paragraphs }, i) in story.chronicle" :key="i">
        <h3>{{ heading }}</h3>
        <p v-for="(paragraph, j) in paragraphs" :key="j">{{ paragraph }}</p>
      </article>
    </section>
    <section v-if="story.epilogues.length > 0">
      <h2>What became of them</h2>
      <div class="epilogues">
        <article
          v-for="({ heading, paragraphs, colour }, i) in story.epilogues"
          :key="i"
          :style="{ borderTopColor: colour }"
        >
          <h3>{{ heading }}</h3>
          <p v-for="(paragraph, j) in paragraphs" :key="j">{{ paragraph }}</p>
        </article>
      </div>
    </section>
    <section v-else-if="story.previously.atStake.length > 0">
      <h2>Next time</h2>
      <p v-for="(line, i) in story.previously.atStake" :key="i">{{ line }}</p>
    </section>
    <section v-if="story.changes.length > 0">
      <h2>Corrections</h2>
      <p v-for="(line, i) in story.changes" :key="i" class="soft">{{ line }}</p>
    </section>
  </template>
</template>
