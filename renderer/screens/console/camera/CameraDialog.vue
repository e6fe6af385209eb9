<script setup lang="ts">
import lens from 'game-icon:photo-camera';
import { onScopeDispose } from 'vue';
import { useCamera } from '../../../kit/camera/camera';
import CameraLight from '../../../kit/camera/CameraLight.vue';
import { useCameraStatus } from '../../../kit/camera/status';
import { valueOfField } from '../../../kit/widgets/fields';
import GameIcon from '../../../kit/widgets/GameIcon.vue';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import CameraTrial from './CameraTrial.vue';
import ZonePicker from './ZonePicker.vue';

const emit = defineEmits<{ close: [] }>();
const status = useCameraStatus();
const camera = useCamera();

camera.isTrying = true;
onScopeDispose(() => (camera.isTrying = false));
</script>

<template>
  <ModalDialog title="Read cards with a camera" :width="camera.stream ? 68 : 36" @close="emit('close')">
    <template v-if="camera.stream" #banner><CameraLight class="push" /></template>
    <div v-if="camera.stream" class="split folds setup">
      <ZonePicker />
      <div class="stack bounded">
        <label class="stack bounded step">
          <h3>1. Choose the camera</h3>
          <select @change="camera.turnOn(valueOfField($event))">
            <option
              v-for="{ deviceId, label } in camera.devices"
              :key="deviceId"
              :value="deviceId"
              :selected="label === camera.name"
            >
              {{ label }}
            </option>
          </select>
        </label>
        <div class="stack step">
          <h3>2. Drag out the zone</h3>
          <p class="soft">
            Only cards inside it count. Leave room for four in a row, and keep the shoe outside.
          </p>
        </div>
        <h3>3. Turn three cards to try it</h3>
        <CameraTrial v-if="status.state === 'on'" />
        <p v-else class="soft" role="status">Starting the reader…</p>
      </div>
    </div>
    <template v-else>
      <div class="row intro">
        <GameIcon class="lens" :path="lens" />
        <p>
          Point a webcam down at a spot on the table. A card that is turned there goes into the game, and
          nobody has to type it.
        </p>
      </div>
      <p class="soft">
        The picture is read on this computer. It is never stored, and never sent to the Table or a phone.
      </p>
      <p v-if="status.problem" class="well tone-bad" role="alert">{{ status.problem }}</p>
      <p v-else-if="status.state === 'starting'" class="well" role="status">
        Waiting for the camera. Allow it, if you are asked.
      </p>
    </template>
    <template #actions>
      <template v-if="camera.stream">
        <span class="grow soft">Cards that you try here are not entered in a game.</span>
        <button @click="camera.turnOff()">Turn the camera off</button>
        <button class="primary" @click="emit('close')">Done</button>
      </template>
      <button v-else class="primary" :disabled="status.state === 'starting'" @click="camera.turnOn()">
        {{ status.problem ? 'Try again' : 'Turn the camera on' }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.setup {
  --split: 2.2fr;
  gap: var(--space-4);
}
.step {
  gap: var(--space-1);
}
.intro {
  gap: var(--space-4);
  font-size: var(--text-l);
}
.lens {
  color: var(--brass);
  font-size: 3.5rem;
}
</style>
