<script setup lang="ts">
import type { State } from '../../rules/state';
import ProgressLine from '../../../../renderer/kit/widgets/ProgressLine.vue';

/** `brief` leaves the phase out, where the prompt says as much. */
defineProps<{ view: State; brief?: boolean }>();

const phases = {
  movement: 'Movement',
  encounters: 'Encounters',
  combat: 'Combat and search',
  rivalry: 'Crew against crew',
  over: 'Game over',
};
</script>

<template>
  <ProgressLine :chapter="view.timeCalled && view.phase !== 'over' ? 'Last turn' : `Turn ${view.turn}`">
    <span v-if="!brief" class="soft">{{ phases[view.phase] }}</span>
  </ProgressLine>
</template>
