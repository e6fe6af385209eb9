<script setup lang="ts">
import { computed, watch } from 'vue';
import { useHost } from '../app/host';
import LinkBanner from '../app/LinkBanner.vue';
import { useNotice } from '../app/notice';
import NoticeToast from '../app/NoticeToast.vue';
import OpenGame from '../app/OpenGame.vue';
import { allScreens } from '../registry';
import CampaignScreen from './campaign/CampaignScreen.vue';
import NewCampaign from './campaign/NewCampaign.vue';
import AboutDialog from './help/AboutDialog.vue';
import KeysDialog from './help/KeysDialog.vue';
import RuleBook from './help/RuleBook.vue';
import SettingsDialog from './help/SettingsDialog.vue';
import ReplayScreen from './history/ReplayScreen.vue';
import HomeScreen from './home/HomeScreen.vue';
import NewGame from './home/NewGame.vue';
import BackupsScreen from './keeping/BackupsScreen.vue';
import BinScreen from './keeping/BinScreen.vue';
import { useDesktopMenu } from './menu';
import { useNavigation } from './navigation';
import KnockNotice from './phones/KnockNotice.vue';
import PhonesDialog from './phones/PhonesDialog.vue';
import ProjectorDialog from './projector/ProjectorDialog.vue';

const host = useHost();
const navigation = useNavigation();
useDesktopMenu();
watch(() => navigation.hash, useNotice().moveOn);

const gameId = computed(() => navigation.hash.match(/^#\/game\/(.+)/)?.[1]);
const campaignId = computed(() => navigation.hash.match(/^#\/campaign\/([^/]+)/)?.[1]);
const replayed = computed(() => navigation.hash.match(/^#\/replay\/(.+)/)?.[1]);
const screens = computed(
  () => allScreens.find(({ kind }) => kind === (host.replay ?? host.live)?.game.kind) ?? allScreens[0],
);

// The address says which game this Console is at, and the host's open game follows it.
watch([gameId, () => host.link.is], async ([game, link], [previous]) => {
  if (link !== 'up') return;
  if (game && !(await host.tell({ type: 'open', game }))) navigation.go('#/');
  else if (!game && previous && previous === host.live?.game.id) await host.tell({ type: 'close' });
});

// Another Console may open another game, or close this one.
watch(
  () => host.live?.game.id,
  (_, was) => was && was === gameId.value && !navigation.beginning && navigation.go('#/'),
);
</script>

<template>
  <p v-if="host.role && host.role !== 'console'" class="wrong" role="alert">
    This link does not open the Console.
  </p>
  <template v-else-if="gameId">
    <OpenGame v-if="host.live?.game.id === gameId" :key="gameId" :live="host.live" screen="Console" />
  </template>
  <CampaignScreen v-else-if="campaignId" :id="campaignId" :key="campaignId" />
  <NewCampaign v-else-if="navigation.hash.startsWith('#/new-campaign')" />
  <NewGame v-else-if="navigation.hash.startsWith('#/new')" />
  <ReplayScreen v-else-if="replayed" :key="replayed" :game="replayed" />
  <BackupsScreen v-else-if="navigation.hash === '#/backups'" />
  <BinScreen v-else-if="navigation.hash === '#/bin'" />
  <HomeScreen v-else />

  <template v-if="navigation.help && screens">
    <RuleBook
      v-if="navigation.help.page === 'rules'"
      :screens="screens"
      :rule="navigation.help.rule"
      @close="navigation.help = null"
    />
    <KeysDialog
      v-else-if="navigation.help.page === 'keys'"
      :screens="screens"
      @close="navigation.help = null"
    />
    <SettingsDialog v-else-if="navigation.help.page === 'settings'" @close="navigation.help = null" />
    <ProjectorDialog v-else-if="navigation.help.page === 'projector'" @close="navigation.help = null" />
    <PhonesDialog v-else-if="navigation.help.page === 'phones'" @close="navigation.help = null" />
    <AboutDialog v-else @close="navigation.help = null" />
  </template>
  <KnockNotice v-if="navigation.help?.page !== 'phones'" class="floating" />
  <LinkBanner />
  <NoticeToast />
</template>

<style scoped>
.floating {
  position: fixed;
  top: 3.2rem;
  right: 0.6rem;
  z-index: 8;
}

.wrong {
  padding: 4rem;
  text-align: center;
}
</style>
