<script setup lang="ts">
import gameIcon from 'game-icon:poker-hand';
import shelvedIcon from 'game-icon:scroll-unfurled';
import campaignIcon from 'game-icon:trophy-cup';
import { computed, shallowRef } from 'vue';
import { count } from '../../../../engine/words';
import type { Binned } from '../../../../protocol/maintenance';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import { binnedCampaignOf, useBin } from './bin';
import { dayAndTime } from '../../../kit/widgets/dates';
import PageFrame from '../PageFrame.vue';
import ListRow from './ListRow.vue';

const icons = { campaign: campaignIcon, game: gameIcon, shelved: shelvedIcon };
const { things, restore, destroy, empty } = useBin();
const question = shallowRef<{ title: string; text: string; yes: string; run(): Promise<void> } | null>(null);
const all = computed(() => things.value ?? []);

function about(thing: Binned): string {
  if (thing.is === 'campaign' && thing.games > 0) return `${thing.what}, with ${count(thing.games, 'game')}`;
  if (thing.is !== 'game' || !thing.campaign) return thing.what;
  return `${thing.what} of "${thing.campaign.name}"${thing.campaign.binned ? ', which is in the bin too' : ''}`;
}

function askToRestore(thing: Binned): void {
  const campaign = binnedCampaignOf(thing);
  if (!campaign) return void restore(thing);
  question.value = {
    title: 'Restore its campaign too?',
    text: `"${thing.name}" is part of "${campaign.name}", which is in the bin too. They come back together.`,
    yes: 'Restore both',
    run: () => restore(thing),
  };
}

const forGood = 'This cannot be undone, except by going back to a backup.';

function askToDestroy(thing: Binned): void {
  question.value = {
    title: 'Delete it for good?',
    text: `"${thing.name}" will be gone${thing.is === 'campaign' ? ', with every one of its games' : ''}. ${forGood}`,
    yes: 'Delete for good',
    run: () => destroy(thing),
  };
}

function askToEmpty(): void {
  const campaigns = all.value.some(({ is }) => is === 'campaign');
  question.value = {
    title: 'Empty the bin?',
    text: `${count(all.value.length, 'thing')} will be gone${campaigns ? ', and a campaign takes its games with it' : ''}. ${forGood}`,
    yes: 'Delete all for good',
    run: empty,
  };
}

function agree(): void {
  void question.value?.run();
  question.value = null;
}
</script>

<template>
  <PageFrame heading="Bin" :width="58">
    <template #tools>
      <button v-if="all.length > 0" class="push" @click="askToEmpty">Empty the bin</button>
    </template>
    <p class="soft">Whatever you delete waits here until you restore it, or delete it for good.</p>
    <ul v-if="all.length > 0" class="bare-list" aria-label="Deleted things">
      <ListRow
        v-for="thing in all"
        :key="thing.is + thing.id"
        :icon="icons[thing.is]"
        :name="thing.name"
        :about="[about(thing), thing.standing].filter(Boolean).join('. ')"
      >
        <p class="soft">
          {{ thing.is === 'shelved' ? 'Saved' : 'Played' }}
          <time :datetime="thing.changedAt">{{ dayAndTime(thing.changedAt) }}</time>
        </p>
        <p class="soft">
          Deleted <time :datetime="thing.binnedAt">{{ dayAndTime(thing.binnedAt) }}</time>
        </p>
        <template #actions>
          <button class="plain soft" @click="askToDestroy(thing)">Delete for good</button>
          <button @click="askToRestore(thing)">Restore</button>
        </template>
      </ListRow>
    </ul>
    <p v-else-if="things" class="card-panel">
      The bin is empty. To put a game or a campaign here, choose <b>Delete</b> in its ••• menu.
    </p>

    <ModalDialog v-if="question" :title="question.title" @close="question = null">
      <p>{{ question.text }}</p>
      <template #actions>
        <button @click="question = null">Cancel</button>
        <button class="primary" @click="agree">{{ question.yes }}</button>
      </template>
    </ModalDialog>
  </PageFrame>
</template>

<style scoped>
ul {
  --details-width: 16.5rem;
}
</style>
