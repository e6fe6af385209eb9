<script setup lang="ts">
import { computed, toRef } from 'vue';
import { coachOf, forBoth } from '../../rules/bout';
import type { Point } from '../../../../renderer/kit/board/paint';
import BlockScene from '../panels/BlockScene.vue';
import type { PlannedMove } from '../board/planned-move';
import RinkBoard from '../board/RinkBoard.vue';
import LayOutGuide from '../panels/LayOutGuide.vue';
import ScoreSheet from '../panels/ScoreSheet.vue';
import { useFraming } from './framing';
import { useOpenBout, useOwnSeat } from '../model/open-bout';

const { plan } = defineProps<{ plan: PlannedMove | null; choosingCards: boolean }>();
const emit = defineEmits<{ tap: [at: Point] }>();
const { play, bout } = useOpenBout();
const seat = useOwnSeat();
const { frame, farEnd, close } = useFraming(toRef(() => plan));

/** The bout as if only this coach had cards to lay out, since there is room for one guide. */
const layingOut = computed(() => {
  const { view, staticData, askings } = play.value;
  if (!coachOf(view, seat).mustLayOut || !askings.some(({ question }) => question.for === 'lay-out'))
    return null;
  const coaches = forBoth((each) => ({ ...coachOf(view, each), mustLayOut: each === seat }));
  return { ...staticData, state: { ...view, coaches } };
});
</script>

<template>
  <div class="track">
    <RinkBoard movable :plan="plan" :frame="frame" @pick="emit('tap', $event)" />
    <button v-if="farEnd" class="closer" data-over-board @click="close = !close">
      {{ close ? 'Whole move' : 'Closer' }}
    </button>
    <div v-show="!choosingCards"><BlockScene /></div>
    <LayOutGuide v-if="layingOut" :bout="layingOut" />
    <ScoreSheet v-if="play.view.phase === 'break' || play.outcome" :bout="bout" />
  </div>
</template>

<style scoped>
.track {
  position: absolute;
  inset: 0;
}
.closer {
  position: absolute;
  right: 0.3rem;
  bottom: 0.3rem;
  background: var(--scrim);
  font-size: 0.9rem;
}
.track :deep(.zoom) {
  display: none;
}
.track :deep(.block) {
  gap: 0.2rem;
  padding: 0.2rem;
  font-size: 0.85rem;
  text-align: center;
}
.track :deep(.block.top) {
  top: 0.2rem;
}
.track :deep(.block.bottom) {
  bottom: 0.2rem;
}
.track :deep(.sheet) {
  overflow: auto;
  padding-inline: 0.8rem;
}
.track :deep(.sides) {
  flex-wrap: wrap;
  row-gap: 0.6rem;
}
.track :deep(.skaters) {
  width: 100%;
}
</style>
