<script setup lang="ts">
import CutOut from './CutOut.vue';

/** A strip of cardboard sea from `y` down, which slides `by` so many `cqw` to the left. */
const { y, by } = defineProps<{ y: number; by: number; water: string }>();

const floor = 90;
const left = by > 0 ? -2 * by - 4 : -4;
const crests = Math.ceil((210 + 2 * Math.abs(by)) / 16);
const edge = `M${left} ${y + 5}${'q9 1 14 -4q-1 4 2 4'.repeat(crests)}`;
</script>

<template>
  <CutOut
    :box="[left, y, crests * 16, floor - y + 1]"
    :from="`translateX(${by}cqw)`"
    :takes="3.6"
    ease="even"
  >
    <path :d="`${edge}V92H${left}Z`" :fill="water" />
    <path :d="edge" fill="none" stroke="#dff5ee" stroke-width="0.9" />
    <path
      :d="edge"
      fill="none"
      stroke="#dff5ee"
      stroke-width="0.4"
      opacity="0.3"
      transform="translate(7 6)"
    />
  </CutOut>
</template>
