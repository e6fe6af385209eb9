<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core';
import { computed } from 'vue';
import type { GameCard } from '../../../../protocol/messages';
import { chapterName } from '../../../kit/game/chapters';
import { titleOf } from '../../../shell/titles';
import MoreMenu from '../../../kit/widgets/MoreMenu.vue';
import WhenSeen from '../../../kit/widgets/WhenSeen.vue';
import { useNavigation } from '../../../kit/navigation/navigation';
import { exportToFile } from '../../../kit/connection/export';
import type { Listed } from './games';

const { game } = defineProps<{ game: Listed }>();
const emit = defineEmits<{ rename: []; adopt: [game: GameCard]; bin: [] }>();
const navigation = useNavigation();
const play = () => navigation.play(game.id, true);

const title = computed(() => titleOf(game.kind));
/** Correcting a finished game does not change its date. */
const date = computed(() =>
  'view' in game && game.outcome
    ? { words: 'Played', at: game.begunAt }
    : { words: 'Last played', at: game.playedAt },
);
const ago = useTimeAgo(() => date.value.at);

const progress = computed(() => {
  if ('problem' in game) return game.problem;
  const names = (seats: number[]) => seats.map((seat) => game.seats[seat]?.name).join(', ');
  if (game.outcome)
    return game.outcome.winners.length > 0 ? `Won by ${names(game.outcome.winners)}` : 'No winner';
  const everyone = names([...game.seats.keys()]);
  const chapter = title.value && chapterName({ ...game, screens: title.value }, game.chapter);
  return [chapter, everyone].filter(Boolean).join(': ');
});
</script>

<template>
  <li :aria-label="game.name">
    <WhenSeen class="picture" :class="{ opens: 'view' in game }" @click="'view' in game && play()">
      <component
        :is="title.Picture"
        v-if="title && 'view' in game"
        :static-data="game.staticData"
        :view="game.view"
    /></WhenSeen>
    <div class="words">
      <h3 class="one-line">{{ game.name }}</h3>
      <p :class="'problem' in game ? 'tone-bad' : 'one-line'">{{ progress }}</p>
      <p class="soft">
        {{ date.words }}
        <time :datetime="date.at" :title="new Date(date.at).toLocaleString()">{{ ago }}</time>
      </p>
    </div>
    <div class="row actions">
      <template v-if="'view' in game">
        <button class="primary" @click="play">{{ game.outcome ? 'Open' : 'Continue' }}</button>
        <button class="plain" @click="navigation.go(`#/replay/${game.id}`)">Replay</button>
      </template>
      <MoreMenu class="push" :label="`More for ${game.name}`">
        <button @click="emit('rename')">Rename</button>
        <template v-if="'view' in game">
          <button v-if="title?.isAdoptable?.(game) !== false" @click="emit('adopt', game)">
            Add to a campaign
          </button>
          <button @click="exportToFile(game.id, game.name)">Export</button>
        </template>
        <button @click="emit('bin')">Delete</button>
      </MoreMenu>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-l);
  box-shadow: var(--lift);
  background: var(--panel);
}
.picture {
  aspect-ratio: 5 / 3;
  background: var(--deep);
}
.picture.opens {
  cursor: pointer;
}
.words {
  flex: 1;
  padding: 0.7rem 0.9rem 0;
}
h3 {
  margin-bottom: 0.2rem;
  font-size: 1.3rem;
}
.actions {
  gap: 0.2rem;
  padding: 0.7rem 0.5rem 0.9rem 0.9rem;
}
</style>
