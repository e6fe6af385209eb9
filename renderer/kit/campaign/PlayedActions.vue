<script setup lang="ts">
import { ref } from 'vue';
import type { Played } from '../../../engine/series';
import { useCampaignActions } from './campaign-screens';
import { useNotice } from '../connection/notice';
import MoreMenu from '../widgets/MoreMenu.vue';
import RenameDialog from '../widgets/RenameDialog.vue';
import { useNavigation } from '../navigation/navigation';
import { exportToFile } from '../connection/export';

const { played } = defineProps<{ played: Played }>();
const navigation = useNavigation();
const notice = useNotice();
const { tell } = useCampaignActions();

const renaming = ref(false);
async function rename(name: string): Promise<void> {
  renaming.value = !(await tell({ type: 'rename', game: played.game, name }));
}

async function remove(): Promise<void> {
  const { game, name } = played;
  if (!(await tell({ type: 'bin', game, binned: true }))) return;
  notice.say(`"${name}" is in the bin, and no longer counts.`, {
    label: 'Undo',
    run: () => tell({ type: 'bin', game, binned: false }),
  });
}

async function release(): Promise<void> {
  const { game, name } = played;
  if (await tell({ type: 'release', game }))
    notice.say(`"${name}" is now a one-off game, on the home screen.`);
}
</script>

<template>
  <span class="row rigid played-actions">
    <button v-if="played.tally === null" class="primary" @click="navigation.play(played.game, true)">
      Continue
    </button>
    <button v-else class="plain" @click="navigation.go(`#/replay/${played.game}`)">Replay</button>
    <MoreMenu :label="`More for ${played.name}`">
      <button v-if="played.tally === null" @click="navigation.go(`#/replay/${played.game}`)">
        Replay so far
      </button>
      <button v-else @click="navigation.play(played.game, false)">Open, to undo or correct</button>
      <button @click="renaming = true">Rename</button>
      <button @click="exportToFile(played.game, played.name)">Export this game alone</button>
      <button @click="release">Take out of the campaign</button>
      <button @click="remove">Delete</button>
    </MoreMenu>
    <Teleport v-if="renaming" to="body">
      <RenameDialog title="Rename the game" :name="played.name" @rename="rename" @close="renaming = false" />
    </Teleport>
  </span>
</template>

<style scoped>
.played-actions {
  gap: 0;
}
</style>
