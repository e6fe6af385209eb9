<script setup lang="ts">
import lens from 'game-icon:video-camera';
import { useNavigation } from '../navigation/navigation';
import GameIcon from '../widgets/GameIcon.vue';
import { useCameraStatus } from './status';

const navigation = useNavigation();
const status = useCameraStatus();
</script>

<template>
  <button
    class="plain"
    :class="{ 'tone-bad': status.state !== 'off' }"
    :title="status.state === 'off' ? 'Read cards with a camera' : 'The camera is on'"
    @click="navigation.help = { page: 'camera' }"
  >
    <GameIcon :path="lens" /> <span class="spare-word">Camera</span>
  </button>
</template>
