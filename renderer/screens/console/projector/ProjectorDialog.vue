<script setup lang="ts">
import { computed, onBeforeUnmount, ref, watch } from 'vue';
import type { Pattern } from '../../../../protocol/displays';
import { useHost } from '../../../kit/connection/host';
import { gameScreens } from '../../../kit/game/catalogue';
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

const picked = ref<string>();
const display = computed(() => {
  const displays = host.latest.displays?.displays ?? [];
  return (
    displays.find(({ key }) => key === picked.value) ??
    displays.find(({ hasTable }) => hasTable) ??
    displays.find(({ hasConsole }) => !hasConsole) ??
    displays[0]
  );
});
const { calibration, change } = useCalibrating(() => display.value);

const allSteps = [
  ['picture', 'Picture'],
  ['corners', 'Corners'],
  ['scale', 'Scale'],
  ['seats', 'Seats'],
] as const;
const steps = computed(() => (calibration.value.mode === 'table' ? allSteps : allSteps.slice(0, 2)));
const step = ref<(typeof allSteps)[number][0]>('picture');
const corner = ref(0);
const matching = ref(false);
watch(step, () => (matching.value = false));
watch([() => display.value?.key, () => calibration.value.mode], () => (step.value = 'picture'));

const game = computed(() => {
  const screens = gameScreens.get(host.live?.game.kind);
  if (!host.live || !screens) return null;
  const { staticData } = host.live.game;
  return {
    seats: screens.standing({ staticData, view: host.live.snapshot.view }),
    board: screens.realBoard(staticData, calibration.value.base),
  };
});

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
      <div class="stack">
        <TablePreview :display="display">
          <CornerHandles
            v-if="display && step === 'corners'"
            v-model:corner="corner"
            :corners="calibration.corners"
            :pixels="display.pixels"
            @move="change({ corners: $event })"
          />
        </TablePreview>
        <DisplayList :display="display" @pick="picked = $event" />
      </div>
      <div class="controls">
        <template v-if="display">
          <OneOf v-model="step" class="steps" label="Set up" :options="steps" />
          <PictureControls
            v-if="step === 'picture'"
            :display="display"
            :calibration="calibration"
            @change="change"
          />
          <CornerControls
            v-else-if="step === 'corners'"
            :calibration="calibration"
            :pixels="display.pixels"
            :corner="corner"
            @change="change"
          />
          <SeatControls
            v-else-if="step === 'seats'"
            :calibration="calibration"
            :seats="game?.seats ?? []"
            @change="change"
          />
          <ScaleControls
            v-else-if="matching"
            :calibration="calibration"
            :pixels="display.pixels"
            @change="change"
            @done="matching = false"
          />
          <BoardControls
            v-else
            :calibration="calibration"
            :pixels="display.pixels"
            :board="game?.board ?? null"
            @change="change"
            @match="matching = true"
          />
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
  grid-template-columns: minmax(0, 1fr);
  gap: 1.1rem;
}
.controls {
  display: flex;
  flex-direction: column;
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
