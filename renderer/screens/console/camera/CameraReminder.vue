<script setup lang="ts">
import { useCamera } from '../../../kit/camera/camera';
import CameraLight from '../../../kit/camera/CameraLight.vue';

/** Says that the camera is on, on the pages that have no game to show it in. */
const camera = useCamera();
</script>

<template>
  <section class="row floating-bar reminder" aria-label="Camera">
    <CameraLight />
    <span class="soft">No card is entered on this page.</span>
    <button class="compact" @click="camera.turnOff()">Turn off</button>
  </section>
</template>

<style scoped>
.reminder {
  position: fixed;
  bottom: var(--space-2);
  left: var(--space-2);
  z-index: 5;
  box-shadow: var(--shadow);
}
@media print {
  .reminder {
    display: none;
  }
}
</style>
