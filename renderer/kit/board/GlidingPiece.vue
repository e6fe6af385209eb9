<script setup lang="ts">
import type Konva from 'konva';
import { nextTick, useTemplateRef, watch } from 'vue';
import type { VueKonvaRef } from 'vue-konva/core';
import type { Glide } from './glides';
import { VGroup } from './konva';
import { grown } from './labels';

/**
 * A group that is hidden during its `glide`, while the browser's compositor moves a small picture of it. So the
 * board is drawn only as a move begins and ends, and a glide never keeps a key waiting.
 */
const { glide, turns } = defineProps<{
  glide?: Glide;
  /** Whether it turns about its origin as the poses say, or stays upright. */
  turns?: boolean;
}>();
const group = useTemplateRef<VueKonvaRef<Konva.Group>>('group');

function pictureOf(node: Konva.Group): HTMLCanvasElement {
  const { x, y, width, height } = grown(node.show().getClientRect(), 1);
  const box = {
    x: Math.floor(x),
    y: Math.floor(y),
    width: Math.ceil(width) + 1,
    height: Math.ceil(height) + 1,
  };
  const origin = node.absolutePosition();
  const canvas = node.toCanvas({ ...box, pixelRatio: devicePixelRatio });
  node.hide();
  canvas.style.cssText = `position: absolute; pointer-events: none; left: ${box.x}px; top: ${box.y}px; width: ${box.width}px;
    transform-origin: ${origin.x - box.x}px ${origin.y - box.y}px`;
  return canvas;
}

watch(
  () => glide,
  async (begun, _, onCleanup) => {
    // The nodes are where the piece will end only once Vue has finished this update.
    await nextTick();
    const node = group.value?.getNode();
    const stage = node?.getStage();
    if (!begun || begun !== glide || !node || !stage) return begun?.end();
    const picture = stage.content.appendChild(pictureOf(node));
    const scale = stage.scaleX();
    const frames = begun.poses.map(({ x, y, turn = 0 }) => ({
      transform: `translate(${x * scale}px, ${y * scale}px) rotate(${turns ? turn : 0}rad)`,
    }));
    const animation = picture.animate(frames, { duration: begun.duration, easing: 'ease-in-out' });
    animation.onfinish = begun.end;
    onCleanup(() => {
      begun.end();
      animation.cancel();
      // The board is drawn at the next frame, and the picture must not go before that.
      requestAnimationFrame(() => picture.remove());
    });
  },
  { immediate: true },
);
</script>

<template>
  <VGroup ref="group" :config="{ visible: !glide }"><slot /></VGroup>
</template>
