<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Derby } from '../../../rules/derby';
import { useOpenGame } from '../../app/open-game';
import type { Point } from '../../ui/paint';
import { centre, floor, middleOf } from './oval';
import { glideTime, trailIn } from './pieces';
import RinkBoard from './RinkBoard.vue';

/** The board is drawn larger than its frame, and slides under it to keep the action in view. */
const closeness = 1.45;

const play = useOpenGame<Derby>();
const { width, height } = useElementSize(useTemplateRef('frame'));
const shot = shallowRef<{ on: Point; time: number }>({ on: centre, time: 0 });

// It goes with a skater to the end of her move, and only then to whoever is asked next.
watch(
  () => play.value.revision,
  (_, __, onCleanup) => {
    const { view, asking, fresh } = play.value;
    const skaters = view.jam?.skaters ?? [];
    const events = fresh.flatMap((line) => line.events);
    const trail = skaters.map((skater) => trailIn(events, skater)).find((cells) => cells.length > 0) ?? [];
    const next = skaters[view.activation?.skater ?? asking?.question.skater ?? 0];
    const toNext = () => (shot.value = { on: next ? middleOf(next) : centre, time: 700 });
    const end = trail.at(-1);
    if (!end) return void toNext();
    shot.value = { on: middleOf(end), time: glideTime(trail.length) };
    const timer = setTimeout(toNext, shot.value.time + 600);
    onCleanup(() => clearTimeout(timer));
  },
  { immediate: true },
);

const style = computed(() => {
  const scale = closeness * Math.min(width.value / floor.width, height.value / floor.height);
  const [wide, high] = [Math.round(floor.width * scale), Math.round(floor.height * scale)];
  const slide = (at: number, frame: number, whole: number) =>
    Math.round(Math.min(0, Math.max(frame - whole, frame / 2 - at * scale)));
  const [x, y] = shot.value.on;
  return {
    width: `${wide}px`,
    height: `${high}px`,
    translate: `${slide(x, width.value, wide)}px ${slide(y, height.value, high)}px`,
    transitionDuration: `${shot.value.time}ms`,
  };
});
</script>

<template>
  <div ref="frame" class="frame">
    <div class="dolly" :style="style"><RinkBoard /></div>
  </div>
</template>

<style scoped>
.frame {
  position: absolute;
  inset: 0;
  overflow: hidden;
}
.dolly {
  position: absolute;
  transition: translate ease-in-out;
  will-change: translate;
}
</style>
