<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import { presetOf } from '../../rules/presets';
import GameBoard from '../../../../renderer/kit/board/GameBoard.vue';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { fontsReady } from './fonts';
import { floor, middleOf } from './oval';
import type { PlannedMove } from './planned-move';
import { paintRink } from './rink';
import RinkPieces from './RinkPieces.vue';
import RinkPlan from './RinkPlan.vue';
import RinkStands from './RinkStands.vue';

/** The other props and the events are `GameBoard`'s. */
const { forModels } = defineProps<{
  plan?: PlannedMove | null;
  /** Real models hide the tokens, so every skater is named. The prompt lies in the infield, so that is left bare. */
  forModels?: boolean;
}>();

const play = useOpenGame<Derby>();
const { teams } = play.value.staticData;
const paint = (scale: number) => paintRink(teams, presetOf(play.value.staticData), scale, forModels);
const focus = computed(() => {
  const skater = play.value.view.jam?.skaters[play.value.asking?.question.skater ?? -1];
  return skater && middleOf(skater);
});
</script>

<template>
  <GameBoard
    v-if="fontsReady"
    label="The track"
    :play="play"
    :plan="plan"
    :size="floor"
    :paint="paint"
    :focus="focus"
  >
    <template #plan="shown"><RinkPlan :plan="shown.plan" /></template>
    <template #pieces="shown"><RinkPieces v-bind="shown" :for-models="forModels" /></template>
    <template #default="{ camera }">
      <RinkStands v-if="camera.x > 1 || camera.y > 1" :teams="teams" :camera="camera" />
    </template>
  </GameBoard>
</template>
