<script setup lang="ts">
import { useTimeout } from '@vueuse/core';
import { computed, defineAsyncComponent, watch } from 'vue';
import { useHost } from '../../kit/connection/host';
import LinkBanner from '../../shell/LinkBanner.vue';
import { useNotice } from '../../kit/connection/notice';
import NoticeToast from '../../shell/NoticeToast.vue';
import { campaignScreens, loadScreen, ruleBooks } from '../../kit/game/catalogue';
import { offeredTitles } from '../../shell/titles';
import HomeScreen from './home/HomeScreen.vue';
import { useDesktopMenu } from './menu';
import { useNavigation } from '../../kit/navigation/navigation';
import KnockNotice from './phones/KnockNotice.vue';
import { gameAt } from '../../kit/print/address';
import { routeOf } from '../../kit/navigation/route';

const host = useHost();
const navigation = useNavigation();
useDesktopMenu();
watch(() => navigation.hash, useNotice().moveOn);

const route = computed(() => routeOf(navigation.hash));
const gameId = computed(() => gameAt(navigation.hash));

/** It is most of the app, so it is fetched once the home screen is up, unless it is wanted sooner. */
const BeyondHome = defineAsyncComponent(async () => {
  const loads = offeredTitles.value.flatMap(({ kind }) => [
    ruleBooks.load(kind),
    campaignScreens.load(kind),
    loadScreen(kind, 'Setup'),
    loadScreen(kind, 'Console'),
  ]);
  const [page] = await Promise.all([import('./BeyondHome.vue'), Promise.all(loads)]);
  return page;
});
const settled = useTimeout(300);

// The address says which game this Console is at, and the host's open game follows it.
watch(
  [gameId, () => host.link.is],
  async ([game, link], [previous]) => {
    if (link !== 'up') return;
    if (game && !(await host.tell({ type: 'open', game }))) navigation.go('#/');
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
    <HomeScreen v-if="route.page === 'home'" />
    <BeyondHome
      v-if="route.page !== 'home' || navigation.help || settled"
      :id="route.id"
      :page="route.page"
    />
  </template>

  <KnockNotice v-if="host.latest.network?.knocks.length" />
  <LinkBanner />
  <NoticeToast />
</template>

<style scoped>
.wrong {
  padding: 4rem;
  text-align: center;
}
</style>
