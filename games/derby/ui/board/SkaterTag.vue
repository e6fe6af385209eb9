<script setup lang="ts">
import { computed } from 'vue';
import { VGroup, VRect, VText } from '../../../../renderer/kit/board/konva';
import { lettering, unbuffered } from '../../../../renderer/kit/board/shapes';
import { ink, measureTag } from './tokens';

/** Her name and a note, on a plate in her team's shape. Only the skater who is being asked has it `lit`. */
const { name, note, size, seat, colour, lit } = defineProps<{
  name: string;
  note: string;
  size: number;
  seat: number;
  colour: string;
  lit: boolean;
}>();
const box = computed(() => measureTag(name, note, size));
const plate = computed(() => ({
  ...unbuffered,
  width: box.value.width,
  height: box.value.height,
  cornerRadius: seat === 0 ? size : 0,
  fill: lit ? colour : ink,
  stroke: lit ? ink : colour,
  strokeWidth: size * 0.07,
}));
</script>

<template>
  <VGroup name="tag">
    <VRect :config="plate" />
    <VText :config="lettering(name, size, lit ? ink : colour, [size * 0.5, size * 0.16])" />
    <VText
      v-if="note"
      :config="lettering(note, size, lit ? ink : '#fff', [box.noteAt, size * 0.16], '500')"
    />
  </VGroup>
</template>
