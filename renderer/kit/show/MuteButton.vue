<script setup lang="ts">
import speaker from 'game-icon:speaker';
import speakerOff from 'game-icon:speaker-off';
import { useHost } from '../connection/host';
import GameIcon from '../widgets/GameIcon.vue';

const host = useHost();
</script>

<template>
  <button
    class="plain"
    aria-label="Mute"
    :aria-pressed="host.preferences.muted"
    :title="host.preferences.muted ? 'Turn the sound on' : 'Mute'"
    @click="host.prefer({ muted: !host.preferences.muted })"
  >
    <GameIcon :path="host.preferences.muted ? speakerOff : speaker" />
  </button>
</template>
