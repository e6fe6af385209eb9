<script setup lang="ts">
import idol from 'game-icon:totem-head';
import type { Colour } from '../../rules/entrants';
import { VShape } from '../../../../renderer/kit/board/konva';
import { icon, plateSize } from '../../../../renderer/kit/board/shapes';
import TextPlate from '../../../../renderer/kit/board/TextPlate.vue';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';

defineProps<{ text: string; colour: Colour; size: number; spare: number; hasIdol: boolean }>();
</script>

<template>
  <TextPlate name="tag" v-bind="{ text, size, spare }" :fill="crewColours[colour]" :indent="0.8">
    <VShape :config="icon(emblems[colour].path, 0.76 * size, paint.ink, [0.63 * size, 0.65 * size])" />
    <VShape
      v-if="hasIdol"
      :config="
        icon(idol, 1.04 * size, paint.ink, [plateSize(text, size, spare).width - 0.78 * size, 0.64 * size])
      "
    />
  </TextPlate>
</template>
