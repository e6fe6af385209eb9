<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue';
import type { GameCard } from '../../../../protocol/messages';
import DraftList from '../../../kit/drafts/DraftList.vue';
import { useHost } from '../../../kit/connection/host';
import RenameDialog from '../../../kit/widgets/RenameDialog.vue';
import WordMark from '../../../kit/widgets/WordMark.vue';
import { useNavigation } from '../../../kit/navigation/navigation';
import { usePage } from '../../../kit/navigation/page';
import PhonesButton from '../../../kit/play/PhonesButton.vue';
import ExportProgress from '../transfer/ExportProgress.vue';
import ImportButton from '../transfer/ImportButton.vue';
import CampaignTile from './CampaignTile.vue';
import ContinueBar from './ContinueBar.vue';
import DamageNotice from './DamageNotice.vue';
import FirstVisit from './FirstVisit.vue';
import { type Listed, useGames } from './games';
import GameTile from './GameTile.vue';
import SoloPanel from './SoloPanel.vue';
import TitleShelf from './TitleShelf.vue';

const AdoptDialog = defineAsyncComponent(() => import('../../../kit/campaign/AdoptDialog.vue'));

const host = useHost();
const navigation = useNavigation();
const { campaigns, games, latest, more, reload, loadMore, rename, setBinned } = useGames();
usePage(() => null);
const renaming = shallowRef<Listed | null>(null);
const adopting = shallowRef<GameCard | null>(null);

async function finishRenaming(name: string): Promise<void> {
  if (renaming.value && (await rename(renaming.value, name))) renaming.value = null;
}
</script>

<template>
  <div class="console-page">
    <header class="row masthead">
      <div>
        <WordMark tabindex="-1" />
        <p class="soft tagline">You turn the cards. It knows the rules.</p>
      </div>
      <button class="plain push" @click="navigation.showRule(null)">Rules</button>
      <button class="plain" @click="navigation.print()">Print</button>
      <button class="plain" @click="navigation.help = { page: 'settings' }">Settings</button>
      <button class="plain" @click="navigation.help = { page: 'about' }">About</button>
      <PhonesButton />
      <button class="plain" @click="navigation.help = { page: 'projector' }">Projector</button>
      <button @click="navigation.showTable()">Open the Table</button>
      <button class="primary new" @click="navigation.go('#/new')">New game</button>
    </header>
    <main class="stack">
      <DamageNotice v-if="host.status.damage" :damage="host.status.damage" />
      <p v-if="host.status.backupFailure" class="tone-bad" role="alert">
        The last backup could not be made, because {{ host.status.backupFailure }}. Put that right, and then
        choose Backups and Back up now.
      </p>

      <template v-if="games">
        <ContinueBar v-if="latest" :game="latest" />
        <DraftList />
        <h2 class="unseen">Games</h2>
        <FirstVisit v-if="games.length === 0 && campaigns.length === 0" />
        <TitleShelf v-else />
        <SoloPanel />

        <div class="row" :class="campaigns.length > 0 ? 'heading' : 'card-panel none'">
          <h2>Campaigns</h2>
          <p v-if="campaigns.length === 0" class="soft one-line">
            A season or a league among the same people, with standings.
          </p>
          <button class="plain push soft" @click="navigation.go('#/bin')">Bin</button>
          <button class="plain soft" @click="navigation.go('#/backups')">Backups</button>
          <ImportButton
            @imported="({ is, id }) => (is === 'campaign' ? navigation.go(`#/campaign/${id}`) : reload())"
          />
          <button @click="navigation.go('#/new-campaign')">New campaign</button>
        </div>
        <ul v-if="campaigns.length > 0" class="tiles wide bare-list" aria-label="Campaigns">
          <CampaignTile v-for="campaign in campaigns" :key="campaign.id" :campaign="campaign" />
        </ul>

        <template v-if="games.length > 0">
          <h2 class="heading">One-off games</h2>
          <ul class="tiles bare-list">
            <GameTile
              v-for="game in games"
              :key="game.id"
              :game="game"
              @rename="renaming = game"
              @adopt="adopting = $event"
              @bin="setBinned(game, true)"
            />
          </ul>
        </template>
        <button v-if="more" @click="loadMore">Show older games</button>
      </template>

      <RenameDialog
        v-if="renaming"
        title="Rename the game"
        :name="renaming.name"
        @rename="finishRenaming"
        @close="renaming = null"
      />
      <ExportProgress />
      <AdoptDialog v-if="adopting" :game="adopting" :campaigns="campaigns" @close="adopting = null" />
    </main>
  </div>
</template>

<style scoped>
.console-page {
  --page-width: 70rem;
}
.console-page > header {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-2);
  padding-block: var(--space-3);
  background:
    radial-gradient(40rem 12rem at 22% 0, color-mix(in srgb, var(--brass) 16%, transparent), transparent),
    repeating-linear-gradient(
      45deg,
      color-mix(in srgb, var(--panel) 35%, transparent) 0 1px,
      transparent 1px 1rem
    ),
    repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--panel) 35%, transparent) 0 1px,
      transparent 1px 1rem
    ),
    var(--night);
}
/* So that New game stays on the first line of a laptop's screen. */
header > :deep(.plain) {
  padding-inline: 0.5em;
}
.tagline {
  margin-top: var(--space-2);
  font-size: var(--text-l);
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
  --tile: 16rem;
  gap: 1.2rem;
}
.wide {
  --tile: min(28rem, 100%);
  gap: 0.8rem;
}

.none {
  padding: 0.6rem 0.8rem 0.6rem 1.2rem;
}

.none h2 {
  font-size: 1.3rem;
}

.row > button {
  flex: none;
}
</style>
