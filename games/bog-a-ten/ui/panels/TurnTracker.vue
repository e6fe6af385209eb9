<script setup lang="ts">
import type { State } from '../../rules/state';
import ProgressLine from '../../../../renderer/kit/widgets/ProgressLine.vue';
import { count } from '../../../../engine/words';
import { movesLeft } from '../../rules/night/closing';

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
    <b v-if="!brief && movesLeft(view)" class="tone-bad"
      >{{ count(movesLeft(view) ?? 0, 'move') }} to get out</b
    >
    <span v-else-if="!brief" class="soft">{{ phases[view.phase] }}</span>
  </ProgressLine>
</template>
