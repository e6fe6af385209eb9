<script setup lang="ts">
import type { State } from '../../rules/state';
import ProgressLine from '../../../../renderer/kit/widgets/ProgressLine.vue';

defineProps<{ view: State }>();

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
    <span class="soft">{{ phases[view.phase] }}</span>
  </ProgressLine>
</template>
