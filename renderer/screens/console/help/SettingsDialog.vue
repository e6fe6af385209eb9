<script setup lang="ts">
import { botSpeeds } from '../../../../protocol/preferences';
import { usePreference } from '../../../kit/connection/preference';
import { useNavigation } from '../../../kit/navigation/navigation';
import ShowSettings from '../../../kit/show/ShowSettings.vue';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import TablePreferences from '../../../kit/direction/TablePreferences.vue';

const navigation = useNavigation();
const help = usePreference('help');
const botSpeed = usePreference('botSpeed');
const speeds = botSpeeds.map((speed) => [speed, `${speed}×`] as const);
const helps = [
  ['off', 'Off'],
  ['console', 'On the Console'],
  ['table', 'On the Table too'],
] as const;
</script>

<template>
  <ModalDialog title="Settings" :width="38">
    <div class="row">
      <h3>Help in deciding</h3>
      <OneOf v-model="help" class="push" label="Help in deciding" :options="helps" />
    </div>
    <p class="soft">
      Exact odds, and a hint when you ask for one. The odds are for a new pack, so Turncard never counts cards
      for you. A hint that comes from a secret hand stays on the Console.
    </p>
    <div class="row">
      <h3>The bots' speed</h3>
      <OneOf v-model="botSpeed" class="push" label="The bots' speed" :options="speeds" />
    </div>
    <div class="row">
      <h3>Reading cards</h3>
      <button class="push" @click="navigation.help = { page: 'camera' }">Set up a camera</button>
    </div>
    <h3>Sound and motion</h3>
    <ShowSettings />
    <h3>The Table</h3>
    <TablePreferences />
    <p class="soft">
      With a mirrored projector or only one screen, the room sees the Console. It is then laid out for the
      room, and keeps secrets covered.
    </p>
  </ModalDialog>
</template>
