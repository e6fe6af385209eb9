<script setup lang="ts">
import { clamp, useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import type { Derby } from '../../rules';
import { blockersOn } from '../../rules/skaters';
import type { Jam } from '../../rules/state';
import type { Cell } from '../../rules/track';
import { useDirectedBoard } from '../../../../renderer/kit/direction/direction';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import type { Point } from '../../../../renderer/kit/board/paint';
import { centre, floor, middleOf } from './oval';
import { glideTime, trailIn } from './pieces';
import type { PlannedMove } from './planned-move';
import RinkBoard from './RinkBoard.vue';

/** The board is drawn larger than its frame, and slides under it to keep the action in view. */
const magnification = 1.4;

defineProps<{ plan: PlannedMove | null }>();

const play = useOpenGame<Derby>();
const { framed, pointer } = useDirectedBoard();
const { width, height } = useElementSize(useTemplateRef('frame'));
const shot = shallowRef<{ on: Point; time: number }>({ on: centre, time: 0 });

/** How far from the middle of the picture a skater may be, in feet, for the sake of showing the pack as well. */
const mostOffCentre: Point = [22, 12];

function framing(jam: Jam, cell: Cell): Point {
  const at = middleOf(cell);
  const pack = blockersOn(jam).map(middleOf);
  const towards = (axis: 0 | 1) => {
    const away = pack.reduce((sum, point) => sum + point[axis] - at[axis], 0) / Math.max(1, pack.length);
    return at[axis] + clamp(away * 0.7, -mostOffCentre[axis], mostOffCentre[axis]);
  };
  return [towards(0), towards(1)];
}

// The picture follows a skater to the end of her move, and only then goes to whoever is asked next.
watch(
  () => play.value.revision,
  (_, __, onCleanup) => {
    const { view, asking, fresh } = play.value;
    const skaters = view.jam?.skaters ?? [];
    const events = fresh.flatMap((line) => line.events);
    const trail = skaters.map((skater) => trailIn(events, skater)).find((cells) => cells.length > 0) ?? [];
    const next = skaters[view.activation?.skater ?? asking?.question.skater ?? 0];
    const toNext = () =>
      (shot.value = { on: next && view.jam ? framing(view.jam, next) : centre, time: 700 });
    const hit = events.findLast((event) => event.type === 'blocked');
    const end = trail.at(-1) ?? hit?.at;
    if (!end) return void toNext();
    shot.value = { on: view.jam ? framing(view.jam, end) : centre, time: glideTime(trail.length) };
    const timer = setTimeout(toNext, shot.value.time + (hit ? 1800 : 600));
    onCleanup(() => clearTimeout(timer));
  },
  { immediate: true },
);

const style = computed(() => {
  // The board zooms itself to the umpire's frame, so it is not enlarged here.
  if (framed.value) return { inset: 0 };
  const fits = [width.value / floor.width, height.value / floor.height];
  const scale = Math.max(magnification * Math.min(...fits), ...fits);
  const [wide, high] = [Math.round(floor.width * scale), Math.round(floor.height * scale)];
  const slide = (at: number, frame: number, whole: number) =>
    Math.round(Math.min(0, Math.max(frame - whole, frame / 2 - at * scale)));
  const { on, time } = pointer.value ? { on: pointer.value.at, time: 500 } : shot.value;
  const [x, y] = on;
  return {
    width: `${wide}px`,
    height: `${high}px`,
    translate: `${slide(x, width.value, wide)}px ${slide(y, height.value, high)}px`,
    transitionDuration: `${time}ms`,
  };
});
</script>

<template>
  <div ref="frame" class="frame">
    <div class="slider lively" :style="style"><RinkBoard :plan="plan" /></div>
  </div>
</template>

<style scoped>
.frame {
  position: absolute;
  inset: 0;
  overflow: hidden;
}
.slider {
  position: absolute;
  transition: translate ease-in-out;
  will-change: translate;
}
</style>
