<script setup lang="ts">
import { refDebounced, useDevicePixelRatio } from '@vueuse/core';
import { computed } from 'vue';
import { VImage } from './konva';
import type { Size } from './viewport';

/** A board's painted picture. It is painted again, as sharp as the screen, once a zoom has come to rest. */
const { paint, scale, finest } = defineProps<{
  /** Paints at so many pixels to the board's unit. */
  paint: (scale: number) => HTMLCanvasElement;
  size: Size;
  scale: number;
  /** The most pixels to the unit, however far the board is zoomed. */
  finest: number;
}>();
const { pixelRatio } = useDevicePixelRatio();
const wanted = refDebounced(
  computed(() => scale * pixelRatio.value),
  150,
);
const sharpness = computed(() => Math.min(wanted.value, finest));
const image = computed(() => paint(sharpness.value));
</script>

<template>
  <VImage :config="{ image, width: size.width, height: size.height }" />
</template>
