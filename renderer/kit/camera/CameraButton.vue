<script setup lang="ts">
import lens from 'game-icon:photo-camera';
import { useNavigation } from '../navigation/navigation';
import GameIcon from '../widgets/GameIcon.vue';
import { useCameraStatus } from './status';

const navigation = useNavigation();
const status = useCameraStatus();
</script>

<template>
  <button
    class="plain"
    aria-label="Camera"
    :class="{ 'tone-bad': status.state !== 'off' }"
    :title="status.state === 'off' ? 'Read cards with a camera' : 'The camera is on'"
    @click="navigation.help = { page: 'camera' }"
  >
    <GameIcon :path="lens" />
  </button>
</template>
