<script setup lang="ts">
import { useHost } from '../connection/host';
import PreferenceSwitch from '../widgets/PreferenceSwitch.vue';
import MuteButton from './MuteButton.vue';
import { playCue } from './sound';

const host = useHost();

async function setVolume({ target }: Event): Promise<void> {
  if (
    target instanceof HTMLInputElement &&
    (await host.prefer({ volume: target.valueAsNumber, muted: false }))
  )
    playCue('good');
}
</script>

<template>
  <div class="row">
    <label class="row volume">
      Volume
      <input type="range" min="0" max="100" step="5" :value="host.preferences.volume" @change="setVolume" />
    </label>
    <MuteButton />
  </div>
  <PreferenceSwitch name="moments">Play the big moments over the board</PreferenceSwitch>
  <PreferenceSwitch name="still">Reduce motion on every screen</PreferenceSwitch>
</template>

<style scoped>
.volume,
.volume input {
  flex: 1;
}

.volume input {
  padding: 0;
}
</style>
