<script setup lang="ts">
import { useTimeAgo } from '@vueuse/core';
import { computed } from 'vue';
import { allScreens } from '../../registry';
import type { Listed } from './games';

const { game } = defineProps<{ game: Listed; inBin: boolean }>();
const emit = defineEmits<{ play: []; rename: []; bin: [binned: boolean] }>();

const screens = computed(() => allScreens.find(({ kind }) => kind === game.kind));
const ago = useTimeAgo(() => game.playedAt);

const progress = computed(() => {
  if ('problem' in game) return game.problem;
  const names = (seats: number[]) => seats.map((seat) => game.seats[seat]?.name).join(', ');
  if (game.outcome)
    return game.outcome.winners.length > 0 ? `Won by ${names(game.outcome.winners)}` : 'No winner';
  return `${screens.value?.chapter} ${game.chapter}: ${names([...game.seats.keys()])}`;
});
</script>

<template>
  <li :aria-label="game.name">
    <div class="picture" :class="{ live: !inBin }" @click="!inBin && emit('play')">
      <component
        :is="screens.Picture"
        v-if="screens && 'view' in game"
        :scenery="game.scenery"
        :view="game.view"
      />
    </div>
    <div class="words">
      <h3 class="one-line">{{ game.name }}</h3>
      <p :class="'problem' in game ? 'tone-bad' : 'one-line'">{{ progress }}</p>
      <p class="soft">
        Last played
        <time :datetime="game.playedAt" :title="new Date(game.playedAt).toLocaleString()">{{ ago }}</time>
      </p>
    </div>
    <div class="row actions">
      <button v-if="inBin" class="primary" @click="emit('bin', false)">Restore</button>
      <template v-else>
        <button v-if="'view' in game" class="primary" @click="emit('play')">
          {{ game.outcome ? 'Open' : 'Continue' }}
        </button>
        <button class="plain push" @click="emit('rename')">Rename</button>
        <button class="plain" @click="emit('bin', true)">Delete</button>
      </template>
    </div>
  </li>
</template>

<style scoped>
li {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 0.8rem;
  background: var(--panel);
}
.picture {
  aspect-ratio: 5 / 3;
  background: var(--deep);
}
.live {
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
  gap: 0;
  padding: 0.7rem 0.5rem 0.9rem 0.9rem;
}
</style>
