<script setup lang="ts">
import restoreIcon from 'game-icon:backward-time';
import gameIcon from 'game-icon:checkered-flag';
import startIcon from 'game-icon:power-button';
import requestIcon from 'game-icon:save';
import { shallowRef } from 'vue';
import { capital } from '../../../../engine/words';
import type { BackupCard } from '../../../../protocol/maintenance';
import { useHost } from '../../../kit/connection/host';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import { holdingsOf, lastPlayedIn, sizeOf, useBackups } from './backups';
import { dayAndTime } from '../../../kit/widgets/dates';
import PageFrame from '../PageFrame.vue';
import ListRow from './ListRow.vue';

const occasions = {
  start: { icon: startIcon, why: 'At start-up' },
  game: { icon: gameIcon, why: 'After a game' },
  request: { icon: requestIcon, why: 'Made by hand' },
  restore: { icon: restoreIcon, why: 'Before a restore' },
};

const host = useHost();
const { backups, busy, backUp, restore } = useBackups();
const chosen = shallowRef<BackupCard | null>(null);

async function confirm({ takenAt }: BackupCard): Promise<void> {
  await restore(takenAt);
  chosen.value = null;
}
</script>

<template>
  <PageFrame heading="Backups" :width="58">
    <template #tools>
      <button class="primary push" :disabled="busy !== null" @click="backUp">
        {{ busy === 'backing-up' ? 'Backing up…' : 'Back up now' }}
      </button>
    </template>
    <p class="soft">
      One is made at each start and after each finished game, and old ones make way for new. They stay on this
      computer, so export a campaign to keep it somewhere else too.
    </p>
    <p v-if="host.status.backupFailure" class="tone-bad" role="alert">
      The last backup could not be made, because {{ host.status.backupFailure }}.
    </p>
    <ul v-if="backups?.length" class="bare-list" aria-label="Backups">
      <ListRow
        v-for="backup in backups"
        :key="backup.takenAt"
        :icon="occasions[backup.occasion].icon"
        :name="capital(dayAndTime(backup.takenAt))"
        :about="`${occasions[backup.occasion].why} · ${sizeOf(backup)}`"
      >
        <p :class="{ 'tone-bad': 'problem' in backup.contents }">{{ holdingsOf(backup) }}</p>
        <p class="soft">{{ lastPlayedIn(backup) }}</p>
        <template #actions>
          <button v-if="'games' in backup.contents" :disabled="busy !== null" @click="chosen = backup">
            Restore
          </button>
        </template>
      </ListRow>
    </ul>
    <p v-else-if="backups">There are no backups yet.</p>

    <ModalDialog v-if="chosen" title="Go back to this backup?" :width="36" @close="chosen = null">
      <div class="chosen">
        <h3>{{ capital(dayAndTime(chosen.takenAt)) }}</h3>
        <p>{{ holdingsOf(chosen) }}</p>
        <p class="soft">{{ lastPlayedIn(chosen) }}</p>
      </div>
      <p>
        All games, campaigns, maps, house rules, teams and best results will be as they were then.
        <strong>Whatever has been played or made since will go.</strong>
      </p>
      <p v-if="host.live">"{{ host.live.game.name }}" is open, and will be closed.</p>
      <p class="soft">The present is backed up first, so you can come back to it from this list.</p>
      <template #actions>
        <button :disabled="busy !== null" @click="chosen = null">Cancel</button>
        <button class="primary" :disabled="busy !== null" @click="confirm(chosen)">
          {{ busy ? 'Restoring…' : 'Restore this backup' }}
        </button>
      </template>
    </ModalDialog>
  </PageFrame>
</template>

<style scoped>
ul {
  --details-width: 28rem;
}
.chosen {
  border-radius: var(--radius);
  padding: 0.7rem 1rem;
  background: var(--deep);
}
</style>
