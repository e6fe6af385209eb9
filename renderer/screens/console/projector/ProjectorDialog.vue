<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from 'vue';
import type { Pattern } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import ModalDialog from '../../../kit/widgets/ModalDialog.vue';
import OneOf from '../../../kit/widgets/OneOf.vue';
import BoardControls from './BoardControls.vue';
import { useCalibrating } from './calibrating';
import CornerControls from './CornerControls.vue';
import CornerHandles from './CornerHandles.vue';
import DisplayList from './DisplayList.vue';
import PictureControls from './PictureControls.vue';
import RoomAdvice from './RoomAdvice.vue';
import ScaleControls from './ScaleControls.vue';
import SeatControls from './SeatControls.vue';
import TablePreview from './TablePreview.vue';

const host = useHost();
const { display, calibration, corner } = useCalibrating();

const allSteps = [
  ['picture', 'Picture'],
  ['corners', 'Corners'],
  ['scale', 'Scale'],
  ['seats', 'Seats'],
] as const;
const steps = computed(() => (calibration.value.mode === 'table' ? allSteps : allSteps.slice(0, 2)));
const step = ref<(typeof allSteps)[number][0]>('picture');
const matching = ref(false);
watch(step, () => (matching.value = false));
watch([() => display.value?.key, () => calibration.value.mode], () => (step.value = 'picture'));

const pattern = computed((): Pattern | null => {
  if (step.value === 'corners') return { is: 'grid', corner: corner.value };
  if (step.value === 'seats') return { is: 'seats' };
  return matching.value ? { is: 'rulers' } : null;
});
function show(shown: Pattern | null): void {
  if (host.link.is === 'up')
    void host.tell({ type: 'show-pattern', display: display.value?.key ?? '', pattern: shown });
}
watch([pattern, () => host.link.is], () => show(pattern.value));
onBeforeUnmount(() => show(null));
</script>

<template>
  <ModalDialog title="The projector" :width="70">
    <div class="columns">
      <div class="stack bounded">
        <TablePreview>
          <CornerHandles v-if="display && step === 'corners'" />
        </TablePreview>
        <DisplayList />
      </div>
      <div class="controls column">
        <template v-if="display">
          <OneOf v-model="step" class="steps" label="Set up" :options="steps" />
          <PictureControls v-if="step === 'picture'" />
          <CornerControls v-else-if="step === 'corners'" />
          <SeatControls v-else-if="step === 'seats'" />
          <ScaleControls v-else-if="matching" @done="matching = false" />
          <BoardControls v-else @match="matching = true" />
        </template>
        <p v-else>
          Open the Table, drag it to the projector and double-click it to fill the screen. Then set it up
          here.
        </p>
        <RoomAdvice v-if="step === 'picture'" class="advice" />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 25rem;
  gap: 1.8rem;
  /* The corners' handles stand out from the preview. */
  padding-top: 0.7rem;
}
.columns > .stack {
  gap: 1.1rem;
}
.controls {
  gap: 1rem;
}
.steps :deep(label) {
  flex: 1;
  text-align: center;
}
.advice {
  margin-top: auto;
}
@media (width < 54rem) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
