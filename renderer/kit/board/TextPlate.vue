<script setup lang="ts">
import { computed } from 'vue';
import { VGroup, VRect, VText } from './konva';
import { palette } from './paint';
import { lettering, plateSize, unbuffered } from './shapes';

/** Dark words on a rounded plate. `spare` widens it for icons and `indent` moves the words, both in letter heights. */
const { text, size, spare } = defineProps<{
  text: string;
  fill: string;
  size: number;
  spare?: number;
  indent?: number;
  /** Its middle is at the origin, in place of its top left corner. */
  centred?: boolean;
}>();
const box = computed(() => plateSize(text, size, spare));
</script>

<template>
  <VGroup :config="{ offsetX: centred ? box.width / 2 : 0, offsetY: centred ? box.height / 2 : 0 }">
    <VRect
      :config="{
        ...box,
        ...unbuffered,
        fill,
        stroke: palette.ink,
        strokeWidth: size * 0.07,
        cornerRadius: size * 0.4,
      }"
    />
    <VText :config="lettering(text, size, palette.ink, [size * (0.35 + (indent ?? 0)), size * 0.16])" />
    <slot />
  </VGroup>
</template>
