<script setup lang="ts">
import { computed, watch } from 'vue';
import type { Derby } from '../../rules';
import type { Event } from '../../rules/events';
import BoardDirection from '../../../../renderer/kit/direction/BoardDirection.vue';
import { useDirectedBoard } from '../../../../renderer/kit/direction/direction';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { whenViewSettles } from '../../../../renderer/kit/board/clear-view';
import KonvaBoard from '../../../../renderer/kit/board/KonvaBoard.vue';
import { useNextFrame } from '../../../../renderer/kit/board/next-frame';
import type { Rectangle } from '../../../../renderer/kit/board/viewport';
import { boutOf } from '../model/telling';
import { faceLoaded } from './face';
import { floor, middleOf } from './oval';
import { Pieces } from './pieces';
import { type Plan, PlanLayer } from './plan-layer';
import { paintRink } from './rink';
import RinkStands from './RinkStands.vue';

const {
  plan = null,
  movable,
  frame = null,
  forModels,
} = defineProps<{
  plan?: Plan | null;
  movable?: boolean;
  frame?: Rectangle | null;
  /** Real models hide the tokens, so every skater is named. The prompt lies in the infield, so that is left bare. */
  forModels?: boolean;
}>();

const play = useOpenGame<Derby>();
const { framed, points } = useDirectedBoard();
const { teams } = play.value.staticData;
const pieces = new Pieces(forModels);
const plans = new PlanLayer();
const layers = [plans.layer, pieces.layer];

const focus = computed(() => {
  const skater = play.value.view.jam?.skaters[play.value.asking?.question.skater ?? -1];
  return skater && middleOf(skater);
});

const draw = useNextFrame<Event[]>((queued) => {
  pieces.planned = plan?.route?.steps ?? [];
  pieces.show(boutOf(play.value), play.value.asking?.question.skater ?? null, queued.flat());
  pieces.placeTags();
  plans.show(plan);
});
watch(play, ({ fresh }) => draw(fresh.flatMap(({ events }) => events)), { immediate: true });
watch([() => plan, faceLoaded], () => draw([]));

const viewChanged = whenViewSettles(() => pieces.layer.getStage() && pieces.placeTags());
function moved(): void {
  pieces.glides.endAll();
  viewChanged();
}
</script>

<template>
  <KonvaBoard
    v-if="faceLoaded"
    v-slot="{ lens }"
    class="rink"
    label="The track"
    :size="floor"
    :paint="(scale) => paintRink(teams, scale, forModels)"
    :layers="layers"
    :focus="focus"
    :frame="frame ?? framed"
    :claims="points"
    :movable="movable"
    @moved="moved"
  >
    <RinkStands v-if="lens.x > 1 || lens.y > 1" :teams="teams" :lens="lens" />
    <BoardDirection :lens="lens" :size="floor" />
  </KonvaBoard>
</template>

<style scoped>
.rink {
  isolation: isolate;
}
</style>
