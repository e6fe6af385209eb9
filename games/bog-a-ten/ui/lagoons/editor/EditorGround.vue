<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { VGroup, VImage } from '../../../../../renderer/kit/board/konva';
import PaintedGround from '../../../../../renderer/kit/board/PaintedGround.vue';
import { useNotice } from '../../../../../renderer/kit/connection/notice';
import { paintTerrain } from '../../board/terrain';
import type { Editor } from './editor';
import type { Gestures } from './gestures';
import { damagedPhoto, decodePhoto } from './photo-file';

/** The photo, if there is one, and the painted terrain over it. */
const { editor, gestures } = defineProps<{ editor: Editor; gestures: Gestures; scale: number }>();
const { drawing, chart, solidity } = editor;
const notice = useNotice();

/** The longest side that the terrain is painted at, in pixels. */
const longestSide = 3000;

const backdrop = computed(() => (gestures.preview.value ?? drawing.value).backdrop);
const overPhoto = computed(() => drawing.value.backdrop !== null);

function paint(scale: number): HTMLCanvasElement {
  // Over a photo the names would fade with the terrain, so the overlay writes them.
  const islands = chart.value.islands.map((island) => (overPhoto.value ? { ...island, name: '' } : island));
  return paintTerrain({ ...chart.value, islands }, scale);
}

const photo = shallowRef<Awaited<ReturnType<typeof decodePhoto>>>(null);
watch(
  () => drawing.value.backdrop?.jpeg,
  async (jpeg) => {
    const image = jpeg ? await decodePhoto(jpeg) : null;
    if (jpeg !== drawing.value.backdrop?.jpeg) return;
    if (jpeg && !image) notice.refuse(damagedPhoto.refused);
    photo.value = image;
  },
  { immediate: true },
);
</script>

<template>
  <VGroup>
    <VImage
      v-if="backdrop && photo"
      :image="photo"
      :x="backdrop.x"
      :y="backdrop.y"
      :width="backdrop.width"
      :height="backdrop.height"
    />
    <PaintedGround
      :paint="paint"
      :size="chart"
      :scale="scale"
      :finest="longestSide / Math.max(chart.width, chart.height)"
      :opacity="backdrop ? solidity / 100 : 1"
    />
  </VGroup>
</template>
