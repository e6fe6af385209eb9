<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { useBoardGestures } from '../../../../../renderer/kit/board/board-gestures';
import BoardStage from '../../../../../renderer/kit/board/BoardStage.vue';
import { VLayer } from '../../../../../renderer/kit/board/konva';
import { useViewport } from '../../../../../renderer/kit/board/viewport';
import type { Editor } from './editor';
import EditorGround from './EditorGround.vue';
import EditorOverlay from './EditorOverlay.vue';
import type { Gestures, Pointer } from './gestures';

const { editor, gestures } = defineProps<{ editor: Editor; gestures: Gestures }>();
const { drawing, chart, solidity, shownProblem } = editor;
const { cursor, hint, pointer } = gestures;
const element = useTemplateRef('element');

/** The room round the table, in the chart's units, where whatever overhangs it can be seen. */
const margin = computed(() => 0.03 * Math.max(chart.value.width, chart.value.height));
const size = () => ({
  width: chart.value.width + 2 * margin.value,
  height: chart.value.height + 2 * margin.value,
});
const viewport = useViewport(element, size, true);
const { camera } = viewport;
watch([() => chart.value.width, () => chart.value.height], viewport.fit);
watch(
  shownProblem,
  (problem) => problem?.at && viewport.reveal([problem.at[0] + margin.value, problem.at[1] + margin.value]),
);

function pointerOf(event: PointerEvent): Pointer {
  const [x, y] = viewport.pointAt(viewport.pixelOf(event));
  return { at: [x - margin.value, y - margin.value], pixel: 1 / (camera.value?.scale ?? 1) };
}

const rightButton = 2;
/** Whether the press is the tool's. Any other moves the map, as does one that a second finger has joined. */
let isEditing = true;

useBoardGestures(
  element,
  {
    pan: (x, y) => !isEditing && viewport.panBy(x, y),
    pinch: viewport.zoomBy,
  },
  rightButton,
);

function down(event: PointerEvent): void {
  // Taking the focus saves any name that is being typed, before this press selects another island.
  element.value?.focus();
  element.value?.setPointerCapture(event.pointerId);
  if (!event.isPrimary) gestures.abandonPress();
  isEditing = event.isPrimary && event.button === 0 && gestures.down(pointerOf(event));
}

function move(event: PointerEvent): void {
  if (isEditing || event.buttons === 0) gestures.move(pointerOf(event));
}

function up(event: PointerEvent): void {
  if (isEditing) gestures.up(pointerOf(event));
}
</script>

<template>
  <div class="editor-board">
    <p class="hint" role="status" aria-label="Hint">{{ hint }}</p>
    <div class="frame">
      <div
        ref="element"
        class="stage"
        role="img"
        aria-label="The drawing"
        tabindex="-1"
        autofocus
        :style="{ cursor }"
        @pointerdown="down"
        @pointermove="move"
        @pointerup="up"
        @pointercancel="gestures.cancel()"
        @pointerleave="pointer = null"
        @dblclick="gestures.doubleClick()"
        @contextmenu.prevent
      >
        <BoardStage v-if="camera" :camera="camera">
          <VLayer :listening="false" :x="margin" :y="margin">
            <EditorGround :editor="editor" :gestures="gestures" :scale="camera.scale" />
          </VLayer>
          <VLayer :listening="false" :x="margin" :y="margin">
            <EditorOverlay :editor="editor" :gestures="gestures" :pixel="1 / camera.scale" />
          </VLayer>
        </BoardStage>
      </div>
    </div>
    <div class="row view">
      <button aria-label="Zoom out" data-repeats @click="viewport.zoomOut">−</button>
      <button aria-label="Zoom in" data-repeats @click="viewport.zoomIn">+</button>
      <button aria-label="Fit: show the whole table" @click="viewport.fit()">Fit</button>
      <span class="soft one-line">Scroll or pinch to zoom. Drag with the right button to pan.</span>
      <label v-if="drawing.backdrop" class="row push">
        Photo
        <input
          v-model.number="solidity"
          type="range"
          min="0"
          max="100"
          aria-label="How solid the terrain is"
        />
        Terrain
      </label>
    </div>
  </div>
</template>

<style scoped>
.editor-board {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.hint {
  padding: 0.45rem 1rem;
  background: var(--deep);
  color: var(--brass-bright);
}
.frame {
  position: relative;
}
.stage {
  position: absolute;
  inset: 0;
  overflow: hidden;
  outline: none;
  touch-action: none;
  user-select: none;
}
.view {
  gap: 0.3rem;
  padding: 0.3rem 1rem 0.4rem;
  font-size: 0.9rem;
}
.view button {
  min-width: 2.2rem;
  padding: 0.2em 0.5em;
}
.view span {
  margin-left: 0.5rem;
}
input {
  width: 11rem;
  padding: 0;
}
</style>
