<script setup lang="ts">
import { ref, shallowRef } from 'vue';
import { bundleFile } from '../../../../protocol/bundle';
import type { ProblemReport } from '../../../../protocol/problems';
import { saveFile } from '../../../kit/connection/files';
import { useHost } from '../../../kit/connection/host';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';

const emit = defineEmits<{ close: [] }>();
const host = useHost();
const withGame = ref(true);
const whole = shallowRef<ProblemReport>();
void host.ask({ type: 'problem-report', withGame: true }).then((report) => (whole.value = report));

async function save(): Promise<void> {
  const report =
    (withGame.value && whole.value) || (await host.ask({ type: 'problem-report', withGame: false }));
  if (!report) return;
  const file = new Blob([report.text], { type: 'application/octet-stream' });
  saveFile('Turncard problem report', report.game ? bundleFile.extension : 'json', file);
  emit('close');
}
</script>

<template>
  <ModalDialog title="Save a problem report" :width="36" @close="emit('close')">
    <p>
      It is a file for whoever is to mend the fault. It has the errors that Turncard has met lately, and which
      release and system this is. It has no screen's link, and Turncard sends it nowhere.
    </p>
    <template v-if="whole?.game">
      <label class="row">
        <input v-model="withGame" type="checkbox" />
        <span
          >Include the game
          <b
            ><bdi>{{ whole.game.name }}</bdi></b
          >, with its players' names, so that the fault can be repeated</span
        >
      </label>
      <p v-if="withGame && whole.game.inPlay" class="tone-bad">
        That game is not over. Like an export, the file shows every hand and fixes the cards still to be
        dealt, so do not pass it to anyone who is playing.
      </p>
    </template>
    <template #actions>
      <button @click="emit('close')">Cancel</button>
      <button class="primary" :disabled="!whole" @click="save">Save the file</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
label {
  flex-wrap: nowrap;
}
input {
  flex: none;
}
</style>
