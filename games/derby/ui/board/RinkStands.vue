<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import type { Team } from '../../rules/teams/team';
import { painted } from '../../../../renderer/kit/board/brush';
import { type Camera, styleOver } from '../../../../renderer/kit/board/viewport';
import { paintCrowd } from './crowd';
import { floor } from './oval';

/** The crowd beyond the floor, where the board does not fill its place. It is painted once, and coarsely. */
const { teams } = defineProps<{ teams: readonly Team[]; camera: Camera }>();

const reach = 32;
const hall = { x: -reach, y: -reach, width: floor.width + 2 * reach, height: floor.height + 2 * reach };

const element = useTemplateRef('element');
onMounted(() => {
  const picture = painted(hall, 7, (canvas) => {
    canvas.translate(reach, reach);
    paintCrowd(canvas, teams, hall);
  });
  picture.style.cssText = 'display: block; width: 100%; height: 100%';
  element.value?.append(picture);
});
</script>

<template>
  <div class="stands">
    <div ref="element" :style="styleOver(camera, hall)" />
  </div>
</template>

<style scoped>
.stands {
  position: absolute;
  inset: 0;
  z-index: -1;
  overflow: hidden;
  background: #0a0912;
}
.stands > div {
  position: absolute;
}
</style>
