<script setup lang="ts">
import CutOut from './CutOut.vue';

defineProps<{ at: number }>();

const bursts = [
  [42, 22, '#ffd93d'],
  [160, 20, '#ff97cf'],
  [68, 15, '#8fe3ff'],
  [134, 17, '#9cf0a8'],
] as const;
</script>

<template>
  <CutOut
    v-for="([x, y, colour], i) in bursts"
    :key="i"
    :box="[x - 15, y - 15, 30, 30]"
    from="scale(0.1)"
    :at="at + i * 0.25"
    :takes="0.7"
    appears
  >
    <path
      v-for="ray in 14"
      :key="ray"
      :d="ray % 2 ? 'M0 -4V-10M0 -12.5v-.5' : 'M0 -3V-6M0 -8.5v-.5'"
      :transform="`translate(${x} ${y}) rotate(${(ray * 360) / 14})`"
      :stroke="colour"
      stroke-width="1.1"
    />
  </CutOut>
</template>
