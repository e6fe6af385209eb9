<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useHost } from '../../../kit/connection/host';
import { gameScreens, ruleBooks } from '../../../kit/game/catalogue';
import { useNavigation } from '../../../kit/navigation/navigation';
import { offeredTitles } from '../../../shell/titles';
import PhonesDialog from '../phones/PhonesDialog.vue';
import ProblemDialog from '../problems/ProblemDialog.vue';
import ProjectorDialog from '../projector/ProjectorDialog.vue';
import AboutDialog from './AboutDialog.vue';
import KeysDialog from './KeysDialog.vue';
import RuleBook from './RuleBook.vue';
import SettingsDialog from './SettingsDialog.vue';

/** The dialogs that can be opened on any page of the Console. */
const host = useHost();
const navigation = useNavigation();
const close = () => (navigation.help = null);

const dialogs = {
  settings: SettingsDialog,
  projector: ProjectorDialog,
  phones: PhonesDialog,
  camera: defineAsyncComponent(() => import('../camera/CameraDialog.vue')),
  problem: ProblemDialog,
  about: AboutDialog,
};
const kind = computed(() => (host.replay ?? host.live)?.game.kind ?? offeredTitles.value[0]?.kind);
const screens = computed(() => gameScreens.get(kind.value));
const hasBooks = computed(() => offeredTitles.value.every((each) => ruleBooks.get(each.kind)));
</script>

<template>
  <template v-if="navigation.help?.page === 'rules'">
    <RuleBook v-if="kind && hasBooks" :kind="kind" :rule="navigation.help.rule" @close="close" />
  </template>
  <template v-else-if="navigation.help?.page === 'keys'">
    <KeysDialog v-if="screens" :screens="screens" @close="close" />
  </template>
  <component :is="dialogs[navigation.help.page]" v-else-if="navigation.help" @close="close" />
</template>
