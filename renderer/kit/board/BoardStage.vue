<script setup lang="ts">
import { useDevicePixelRatio } from '@vueuse/core';
import Konva from 'konva/lib/Core';
import type { Stage } from 'konva/lib/Stage';
import { useTemplateRef, watch } from 'vue';
import type { VueKonvaRef } from 'vue-konva/core';
import { VStage } from './konva';
import { placed } from './shapes';
import type { Camera } from './viewport';

/** A Konva stage whose layers are drawn in the board's own units. */
defineProps<{ camera: Camera }>();
const stage = useTemplateRef<VueKonvaRef<Stage>>('stage');

// Konva reads the pixel ratio once, as it loads, but a window can move to another display.
Konva.pixelRatio = devicePixelRatio;
watch(useDevicePixelRatio().pixelRatio, (ratio) => {
  Konva.pixelRatio = ratio;
  for (const layer of stage.value?.getNode().getLayers() ?? []) {
    layer.getCanvas().setPixelRatio(ratio);
    layer.draw();
  }
});
</script>

<template>
  <VStage
    ref="stage"
    :config="{ ...placed([camera.x, camera.y], camera.scale), width: camera.width, height: camera.height }"
  >
    <slot />
  </VStage>
</template>
