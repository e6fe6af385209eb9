<script setup lang="ts">
import { ref } from 'vue';
import { useHost } from '../../app/host';
import ModalDialog from '../../ui/ModalDialog.vue';
import WordMark from '../../ui/WordMark.vue';
import { useNavigation } from '../navigation';
import DamageNotice from './DamageNotice.vue';
import FirstVisit from './FirstVisit.vue';
import { type Listed, useGames } from './games';
import GameTile from './GameTile.vue';
import SoloBar from './SoloBar.vue';

const host = useHost();
const navigation = useNavigation();
const { games, inBin, more, loadMore, rename, setBinned } = useGames();
const renaming = ref<{ game: Listed; name: string } | null>(null);

const selectAll = ({ target }: Event) => target instanceof HTMLInputElement && target.select();

async function finishRenaming(): Promise<void> {
  if (renaming.value && (await rename(renaming.value.game, renaming.value.name))) renaming.value = null;
}
</script>

<template>
  <main class="stack">
    <header class="row">
      <div>
        <WordMark />
        <p class="soft tagline">You turn the cards. It knows the rules.</p>
      </div>
      <button class="plain push" @click="navigation.showRule(null)">Rules</button>
      <button class="plain" @click="navigation.help = { page: 'settings' }">Settings</button>
      <button class="plain" @click="navigation.help = { page: 'about' }">About</button>
      <button @click="navigation.showTable()">Open the Table</button>
      <button class="primary new" @click="navigation.go('#/new')">New game</button>
    </header>

    <SoloBar />
    <DamageNotice v-if="host.status.damage" :damage="host.status.damage" />
    <p v-if="host.status.backupFailure" class="tone-bad" role="alert">
      No backup was made at this start, because {{ host.status.backupFailure }}.
    </p>

    <div v-if="games" class="row heading">
      <h2>{{ inBin ? 'Deleted games' : games.length > 0 ? 'Your games' : 'Welcome' }}</h2>
      <button class="plain push soft" @click="inBin = !inBin">
        {{ inBin ? 'Back to your games' : 'Deleted games' }}
      </button>
    </div>
    <ul v-if="games?.length" class="tiles bare-list">
      <GameTile
        v-for="game in games"
        :key="game.id"
        :game="game"
        :in-bin="inBin"
        @play="navigation.play(game.id, true)"
        @rename="renaming = { game, name: game.name }"
        @bin="setBinned(game, $event)"
      />
    </ul>
    <p v-else-if="inBin" class="soft">
      Nothing has been deleted. A deleted game waits here until you restore it.
    </p>
    <FirstVisit v-else-if="games" />
    <button v-if="more" @click="loadMore">Show older games</button>

    <ModalDialog v-if="renaming" title="Rename the game" @close="renaming = null">
      <form class="row" @submit.prevent="finishRenaming">
        <input
          v-model="renaming.name"
          class="name"
          aria-label="Name"
          required
          maxlength="60"
          autofocus
          @focus="selectAll"
        />
        <button class="primary">Rename</button>
      </form>
    </ModalDialog>
  </main>
</template>

<style scoped>
main {
  max-width: 74rem;
  margin: auto;
  padding: 1.2rem 2rem;
}
header {
  flex-wrap: wrap;
  margin-bottom: 0.5rem;
}
.tagline {
  margin-top: 0.5rem;
  font-size: 1.25rem;
}
.new {
  padding: 0.6em 1.4em;
  font-size: 1.25rem;
}
.heading {
  border-bottom: 1px solid var(--line);
  padding-bottom: 0.4rem;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
  gap: 1.2rem;
}
.name {
  flex: 1;
}
</style>
