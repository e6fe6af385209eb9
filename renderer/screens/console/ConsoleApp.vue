<script setup lang="ts">
import { useTimeout, whenever } from '@vueuse/core';
import { computed, defineAsyncComponent, watch } from 'vue';
import { RouterView } from 'vue-router';
import { useCameraStatus } from '../../kit/camera/status';
import { useHost } from '../../kit/connection/host';
import { useNotice } from '../../kit/connection/notice';
import { useNavigation } from '../../kit/navigation/navigation';
import { gameAt } from '../../kit/navigation/print-address';
import LinkBanner from '../../shell/LinkBanner.vue';
import NoticeToast from '../../shell/NoticeToast.vue';
import { useHeldPlay, usePageBeneath } from '../print/beneath';
import { useConsoleCommands } from './menu';
import PairingNotice from './phones/PairingNotice.vue';
import { useProblemOffer } from './problems/offer';
import { prefetchPages } from './router';
import { useOpenedFiles } from './transfer/opened-files';

const host = useHost();
const navigation = useNavigation();
useConsoleCommands();
useOpenedFiles();
useHeldPlay();
useProblemOffer();
const pageKey = usePageBeneath();
watch(() => navigation.hash, useNotice().moveOn);

// The rest of the app is fetched once the first page is up, unless it is wanted sooner.
const HelpDialogs = defineAsyncComponent(() => import('./help/HelpDialogs.vue'));
const TableReminder = defineAsyncComponent(() => import('../../kit/direction/TableReminder.vue'));
const CameraReminder = defineAsyncComponent(() => import('./camera/CameraReminder.vue'));
const camera = useCameraStatus();
const settled = useTimeout(300);
whenever(() => settled.value && navigation.page !== 'game', prefetchPages, { once: true });

const gameId = computed(() => gameAt(navigation.hash));

// The address says which game this Console is at, and the host's open game follows it.
watch(
  [gameId, () => host.link.is],
  async ([game, link], [previous]) => {
    if (link !== 'up') return;
    if (game && !(await host.tell({ type: 'open', game }))) await navigation.go('#/');
    else if (!game && previous && previous === host.live?.game.id) await host.tell({ type: 'close' });
  },
  { immediate: true },
);

// Another Console may open another game, or close this one.
watch(
  () => host.live?.game.id,
  (_, was) => was && was === gameId.value && !navigation.beginning && navigation.go('#/'),
);
</script>

<template>
  <p v-if="host.role && host.role !== 'console'" class="wrong" role="alert">
    This link does not open the Console. Use the Console's address, which Turncard gave when it started.
  </p>
  <template v-else>
    <RouterView v-slot="{ Component }">
      <KeepAlive :key="pageKey" include="NewGame,NewCampaign,CampaignScreen">
        <component :is="Component" />
      </KeepAlive>
    </RouterView>
    <HelpDialogs v-if="navigation.help || settled" />
    <CameraReminder v-if="camera.state !== 'off' && navigation.page !== 'game'" />
    <TableReminder
      v-if="navigation.page === 'home' ? settled : navigation.page && navigation.page !== 'game'"
      :except="navigation.page === 'campaign' ? 'campaign' : undefined"
    />
  </template>

  <PairingNotice v-if="host.latest.network?.pairings.length" />
  <LinkBanner />
  <NoticeToast />
</template>

<style scoped>
.wrong {
  padding: 4rem;
  text-align: center;
}
</style>
