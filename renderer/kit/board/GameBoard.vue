<script setup lang="ts" generic="S extends GameTypes, Move = never">
import { shallowRef, useTemplateRef, watch } from 'vue';
import type { GameTypes } from '../../../engine/game';
import { same } from '../../../engine/json';
import BoardDirection from '../direction/BoardDirection.vue';
import { useDirectedBoard } from '../direction/direction';
import type { InPlay } from '../game/open-game';
import { useBoardGestures } from './board-gestures';
import { boardCursor, useBoardDescription, useZoomKeys } from './board-keys';
import BoardStage from './BoardStage.vue';
import { type ClearView, useClearView } from './clear-view';
import CursorMark from './CursorMark.vue';
import { endEveryGlide } from './glides';
import { VLayer } from './konva';
import { useNextFrame } from './next-frame';
import type { Point } from './paint';
import PaintedGround from './PaintedGround.vue';
import { type Camera, type Rectangle, type Size, useViewport } from './viewport';

/** A game's board, which knows no rules. The game paints the ground, and fills the slots with vue-konva nodes. */
const { play, plan, size, movable, focus, frame } = defineProps<{
  label: string;
  play: InPlay<S>;
  /** The move that is being chosen. */
  plan?: Move | null;
  size: Size;
  /** Paints the ground at so many pixels to the board's unit. A new function paints it again. */
  paint: (scale: number) => HTMLCanvasElement;
  /** Whether the user can zoom and pan. */
  movable?: boolean;
  /** What must stay in view when the board is zoomed. */
  focus?: Point;
  /** A part of the board to zoom to, and to keep in view until the user moves the board. */
  frame?: Rectangle | null;
}>();
const emit = defineEmits<{ pick: [at: Point, shift: boolean]; hover: [at: Point | null] }>();
defineSlots<{
  /** Lies under the pieces. */
  plan?(props: { plan: Move }): unknown;
  /** `events` are those of the latest step, and none after an undo or a jump. */
  pieces(props: { play: InPlay<S>; events: S['event'][]; view: ClearView; plan: Move | null }): unknown;
  /** The part of the plan that no piece may hide. */
  signs?(props: { plan: Move }): unknown;
  /** HTML that moves with the board. */
  default?(props: { camera: Camera }): unknown;
}>();

/** The widest that the ground is painted, in pixels. */
const widestGround = 4096;

const element = useTemplateRef('element');
const viewport = useViewport(element, () => size, movable);
const { camera } = viewport;
const { view, measure } = useClearView(element, camera);
const { framed, points } = useDirectedBoard();
const description = useBoardDescription();

/** What the canvas shows, which is one frame behind the rest of the page. */
const shown = shallowRef<{ play: InPlay<S>; events: S['event'][]; plan: Move | null }>();
const showSoon = useNextFrame<S['event'][]>((queued) => {
  const events = shown.value?.play.revision === play.revision ? shown.value.events : queued.flat();
  shown.value = { play, events, plan: plan ?? null };
  measure();
});
watch(
  [() => play.revision, () => play, () => plan],
  ([revision], [before]) => showSoon(revision === before ? [] : play.fresh.flatMap(({ events }) => events)),
  { immediate: true },
);

watch(camera, endEveryGlide);
watch(
  () => frame ?? framed.value,
  (now, before) => same(now, before) || viewport.frame(now),
  { immediate: true },
);
watch(
  () => focus,
  (now, before) => now && !same(now, before) && viewport.reveal(now),
);

useBoardGestures(element, {
  tap(pixel, event) {
    const at = viewport.pointAt(pixel);
    if (!points(at, event)) emit('pick', at, event.shiftKey);
  },
  pan: (x, y) => movable && viewport.panBy(x, y),
  pinch: (factor, about) => movable && viewport.zoomBy(factor, about),
});
if (movable) {
  useZoomKeys(viewport);
  watch(boardCursor, (cursor) => cursor && viewport.reveal(cursor.at));
}
</script>

<template>
  <div class="konva-board full-size">
    <div
      ref="element"
      class="stage full-size"
      :class="{ movable }"
      role="img"
      :aria-label="label"
      :aria-describedby="description"
      @mousemove="emit('hover', viewport.pointAt(viewport.pixelOf($event)))"
      @mouseleave="emit('hover', null)"
    >
      <BoardStage v-if="camera && shown" :camera="camera">
        <VLayer :listening="false">
          <PaintedGround
            :paint="paint"
            :size="size"
            :scale="camera.scale"
            :finest="widestGround / size.width"
          />
        </VLayer>
        <VLayer v-if="$slots.plan" :listening="false" :visible="!!shown.plan">
          <slot v-if="shown.plan" name="plan" :plan="shown.plan" />
        </VLayer>
        <VLayer :listening="false">
          <slot v-if="view" name="pieces" v-bind="shown" :view="view" />
        </VLayer>
        <VLayer v-if="$slots.signs" :listening="false" :visible="!!shown.plan">
          <slot v-if="shown.plan" name="signs" :plan="shown.plan" />
        </VLayer>
      </BoardStage>
    </div>
    <slot v-if="camera && shown" :camera="camera" />
    <BoardDirection v-if="camera" :camera="camera" :size="size" />
    <CursorMark v-if="movable && camera" :camera="camera" />
    <div v-if="movable" class="zoom" data-repeats data-over-board>
      <button
        aria-label="Zoom in"
        title="Zoom in (full stop). Shift and an arrow pans"
        @click="viewport.zoomIn"
      >
        +
      </button>
      <button aria-label="Zoom out" title="Zoom out (comma)" @click="viewport.zoomOut">−</button>
      <button aria-label="Fit: show the whole board" @click="viewport.fit()">Fit</button>
    </div>
  </div>
</template>

<style scoped>
.konva-board {
  isolation: isolate;
}
/* The canvases follow the element's size a frame late, and must not widen the page meanwhile. */
.stage {
  overflow: hidden;
}
.movable {
  cursor: crosshair;
  touch-action: none;
}
.zoom {
  position: absolute;
  top: 0.5rem;
  left: 0.5rem;
  display: grid;
  gap: 0.25rem;
}
button {
  width: 2.3rem;
  padding-inline: 0;
}
</style>
