<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useHost } from '../../kit/connection/host';
import OpenGame from '../../shell/OpenGame.vue';
import { gameScreens } from '../../kit/game/catalogue';
import { offeredTitles } from '../../shell/titles';
import SetAside from '../../kit/widgets/SetAside.vue';
import CampaignScreen from './campaign/CampaignScreen.vue';
import NewCampaign from './campaign/NewCampaign.vue';
import TableReminder from '../../kit/direction/TableReminder.vue';
import AboutDialog from './help/AboutDialog.vue';
import { useHelpKey } from './help/help-key';
import KeysDialog from './help/KeysDialog.vue';
import RuleBook from './help/RuleBook.vue';
import SettingsDialog from './help/SettingsDialog.vue';
import ReplayScreen from './ReplayScreen.vue';
import NewGame from './home/NewGame.vue';
import BackupsScreen from './backups/BackupsScreen.vue';
import BinScreen from './backups/BinScreen.vue';
import { useNavigation } from '../../kit/navigation/navigation';
import PhonesDialog from './phones/PhonesDialog.vue';
import { beneath } from '../../kit/print/address';
import { useHeldPlay } from '../print/held-play';
import { useProblemOffer } from './problems/offer';
import ProblemDialog from './problems/ProblemDialog.vue';
import ProjectorDialog from './projector/ProjectorDialog.vue';
import { type Route, routeOf } from '../../kit/navigation/route';
import { useOpenedFiles } from './transfer/opened-files';

const PrintPage = defineAsyncComponent(() => import('../print/PrintPage.vue'));

/** Every screen but the home screen, and the dialogs that can be opened anywhere. */
defineProps<Route>();
const host = useHost();
const navigation = useNavigation();
useHelpKey();
useOpenedFiles();
useHeldPlay();
useProblemOffer();
/** A page with a form to fill in waits beneath the Print page. */
const formPages: Route['page'][] = ['campaign', 'new-campaign', 'new'];
const form = computed(() => routeOf(beneath(navigation.hash)));
const screens = computed(() =>
  gameScreens.get((host.replay ?? host.live)?.game.kind ?? offeredTitles.value[0]?.kind),
);
</script>

<template>
  <!-- It comes first, to note how far it is scrolled before the Print page can push it down. -->
  <SetAside v-if="formPages.includes(form.page)" :key="form.page" :when="page === 'print'">
    <CampaignScreen v-if="form.page === 'campaign'" :id="form.id" :key="form.id" />
    <NewCampaign v-else-if="form.page === 'new-campaign'" :kind="form.id" />
    <NewGame v-else :kind="form.id" />
  </SetAside>
  <template v-if="page === 'game'">
    <OpenGame v-if="host.live?.game.id === id" :key="id" :live="host.live" screen="Console" />
  </template>
  <ReplayScreen v-else-if="page === 'replay'" :key="id" :game="id" />
  <BackupsScreen v-else-if="page === 'backups'" />
  <BinScreen v-else-if="page === 'bin'" />
  <PrintPage v-else-if="page === 'print'" :address="navigation.hash" />

  <template v-if="navigation.help && screens">
    <RuleBook
      v-if="navigation.help.page === 'rules'"
      :kind="screens.kind"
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
    <ProblemDialog v-else-if="navigation.help.page === 'problem'" @close="navigation.help = null" />
    <AboutDialog v-else @close="navigation.help = null" />
  </template>
  <TableReminder v-if="page !== 'game'" :except="page === 'campaign' ? 'campaign' : undefined" />
</template>
