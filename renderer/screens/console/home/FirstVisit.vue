<script setup lang="ts">
import { computed } from 'vue';
import { offeredTitles } from '../../../shell/titles';
import GameCover from './GameCover.vue';
import { useGuides } from '../guide/guides';
import { useNavigation } from '../../../kit/navigation/navigation';

const navigation = useNavigation();

const { progressOf, learn } = useGuides();

const invitations = { new: 'Learn in five minutes', begun: 'Go on learning', finished: 'Learn it again' };
const titles = computed(() =>
  offeredTitles.value.map((title) => ({ ...title, progress: progressOf(title.kind) })),
);

const steps = [
  ['Bring two decks of cards', 'Or let the app deal. Nobody needs to know the rules.'],
  ['Turn a card, press its key', 'Turncard says whose card it wants and why, and does the sums.'],
  ['Put the Table on the wall', 'A second window shows the board to the room. Every card is saved.'],
];
</script>

<template>
  <div class="titles stretched-tiles">
    <section v-for="{ kind, title, blurb, progress } in titles" :key="kind" class="title">
      <GameCover :kind="kind" />
      <div class="stack words">
        <h2>{{ title }}</h2>
        <p>{{ blurb }}</p>
        <div class="row wrap">
          <button
            v-if="progress"
            :class="{ primary: progress !== 'finished' }"
            :aria-label="`${invitations[progress]}: ${title}`"
            @click="learn(kind)"
          >
            {{ invitations[progress] }}
          </button>
          <button
            :class="{ primary: !progress || progress === 'finished' }"
            @click="navigation.go(`#/new/${kind}`)"
          >
            Play {{ title }}
          </button>
        </div>
      </div>
    </section>
  </div>
  <ol class="bare-list stretched-tiles">
    <li v-for="([title, words], i) in steps" :key="title">
      <h3>
        <span>{{ i + 1 }}</span> {{ title }}
      </h3>
      <p class="soft">{{ words }}</p>
    </li>
  </ol>
</template>

<style scoped>
.title,
li {
  overflow: hidden;
  border-radius: 0.8rem;
  background: var(--panel);
}
.stretched-tiles {
  gap: 0.8rem;
}
.titles {
  --least-width: min(22rem, 100%);
}
.cover {
  height: 9.5rem;
}
.words {
  grid-template-rows: auto 1fr auto;
  justify-items: start;
  gap: 0.5rem;
  padding: 0.9rem 1.2rem 1.1rem;
}
.title {
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
}
.words h2 {
  color: var(--brass);
  font-size: 1.7rem;
}
li {
  padding: 0.9rem 1.2rem 1.1rem;
}
li span {
  margin-right: 0.2em;
  color: var(--brass);
  font-size: 1.5em;
}
</style>
