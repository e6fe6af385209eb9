<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { useBoardGestures } from '../../../../../renderer/kit/board/board-gestures';
import { useEasel } from './easel';
import type { Editor } from './editor';
import type { Gestures } from './gestures';

const { editor, gestures } = defineProps<{ editor: Editor; gestures: Gestures }>();
const { drawing, solidity } = editor;
const { cursor, hint, pointer } = gestures;
const element = useTemplateRef('element');
const easel = useEasel(element, editor, gestures);
const rightButton = 2;
/** Whether the press is the tool's. Any other moves the map, as does one that a second finger has joined. */
let isEditing = true;

useBoardGestures(
  element,
  {
    pan: (x, y) => !isEditing && easel.panBy(x, y),
    pinch: easel.zoomBy,
  },
  rightButton,
);

function down(event: PointerEvent): void {
  // A name that is being typed is taken first, while its island is still the one selected.
  element.value?.focus();
  element.value?.setPointerCapture(event.pointerId);
  if (!event.isPrimary) gestures.letGo();
  isEditing = event.isPrimary && event.button === 0 && gestures.down(easel.pointerOf(event));
}

function move(event: PointerEvent): void {
  if (isEditing || event.buttons === 0) gestures.move(easel.pointerOf(event));
}

function up(event: PointerEvent): void {
  if (isEditing) gestures.up(easel.pointerOf(event));
}
</script>

<template>
  <div class="easel">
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
      />
    </div>
    <div class="row view">
      <button aria-label="Zoom out" data-repeats @click="easel.zoomBy(1 / 1.5)">−</button>
      <button aria-label="Zoom in" data-repeats @click="easel.zoomBy(1.5)">+</button>
      <button aria-label="Fit: show the whole table" @click="easel.fit()">Fit</button>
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
.easel {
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
