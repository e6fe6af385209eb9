<script setup lang="ts">
import type { Component } from 'vue';
import type { Story } from '../../../protocol/replay';
import { chapterName } from '../game/chapters';
import type { GameScreens } from '../game/game-screens';
import { endingOf, tellChapters } from '../game/log';

const { story, screens } = defineProps<{ story: Story; screens: GameScreens; tables: Component }>();

const seen = { staticData: story.game.staticData, view: story.view, screens };
const day = new Date(story.begunAt).toLocaleDateString('en-GB', { dateStyle: 'long' });
const about = [screens.title, story.game.campaign?.name, day].filter(Boolean).join(' · ');
const result = story.outcome
  ? endingOf(screens, seen, story.lines)
  : `Still being played: ${chapterName(seen, story.chapter).toLowerCase()}.`;

const lines = story.lines.map((line) => ({
  ...line,
  events: line.events.filter(({ type }) => !screens.housekeeping.includes(type)),
}));
const chapters = [...tellChapters(screens, seen, lines, story.chapter)]
  .map(([chapter, told]) => {
    const title = chapterName(seen, chapter);
    const [highlight] = ['big', 'bad', 'good', 'plain'].flatMap(
      (wanted) => told.findLast(({ tone }) => tone === wanted)?.text ?? [],
    );
    return { title, told: told.filter(({ text }) => text !== title), highlight };
  })
  .filter(({ told }) => told.length > 0);
</script>

<template>
  <h1>{{ story.game.name }}</h1>
  <p class="soft">{{ about }}</p>
  <p v-if="story.game.goal">{{ story.game.goal }}</p>
  <p class="result">{{ result }}</p>
  <component :is="tables" :story="story" />
  <section v-if="chapters.length">
    <h2>{{ screens.chapter }} by {{ screens.chapter.toLowerCase() }}</h2>
    <details v-for="{ title, told, highlight } in chapters" :key="title" :open="chapters.length === 1">
      <summary>
        {{ title }} <span v-if="highlight" class="soft">{{ highlight }}</span>
      </summary>
      <ol class="story">
        <li
          v-for="{ id, text, tone, colour } in told"
          :key="id"
          :class="`tone-${tone}`"
          :style="colour && { borderColor: colour }"
        >
          {{ text }}
        </li>
      </ol>
    </details>
  </section>
  <p class="soft credit">{{ screens.title }}. {{ screens.credit }}</p>
</template>
