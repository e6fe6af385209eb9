<script setup lang="ts">
import { useHost } from '../app/host';
import MuteButton from './MuteButton.vue';
import { playCue } from './sound';

const host = useHost();
const switches = [
  ['moments', 'Play the big moments over the board'],
  ['still', 'Reduce motion on every screen'],
] as const;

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
  <label v-for="[name, label] in switches" :key="name" class="row">
    <input
      type="checkbox"
      :checked="host.preferences[name]"
      @change="host.prefer({ [name]: !host.preferences[name] })"
    />
    {{ label }}
  </label>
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
