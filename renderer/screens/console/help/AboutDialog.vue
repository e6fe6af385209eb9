<script setup lang="ts">
import { version } from '../../../../package.json';
import { offeredTitles } from '../../../shell/titles';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import { useNavigation } from '../../../kit/navigation/navigation';

const navigation = useNavigation();
</script>

<template>
  <ModalDialog :title="`Turncard ${version}`">
    <p>A referee for tabletop games played with real cards. It is free software, under the MIT licence.</p>
    <p v-for="{ kind, title, credit } in offeredTitles" :key="kind">
      <b>{{ title }}.</b> {{ credit }}
    </p>
    <p>Turncard is unofficial. The games' authors have not made or endorsed it.</p>
    <p class="soft">
      Most of the pictures are by Lorc, Delapouite, Skoll, sbed, Faithtoken and other artists of
      game-icons.net, recoloured, under CC BY 3.0. The type is Barlow and Barlow Condensed by the Barlow
      Project Authors and Bree Serif by TypeTogether, under the SIL Open Font License 1.1.
    </p>
    <template #actions>
      <button @click="navigation.help = { page: 'problem' }">Save a problem report</button>
    </template>
  </ModalDialog>
</template>
