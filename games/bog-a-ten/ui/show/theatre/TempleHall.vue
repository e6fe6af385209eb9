<script setup lang="ts">
import fern from 'game-icon:fern';
import StageIcon from './StageIcon.vue';

const courses = Array.from(
  { length: 7 },
  (_, row) => `M0 ${11 * row + 8}H200M${row % 2 ? 0 : 11} ${11 * row + 8}${'v-11m22 11'.repeat(10)}`,
).join('');
</script>

<template>
  <g fill="none">
    <path :d="courses" stroke="#261b10" stroke-width="0.6" opacity="0.45" />
    <path d="M0 0H200V9H0Z" fill="#33240f" />
    <path :d="`M0 7${'h3v-5h6v3h-3v2h5'.repeat(19)}`" stroke="#b98a48" stroke-width="0.7" />
    <path d="M0 76H200V90H0Z" fill="#2b1f12" />
    <path d="M0 76H200" stroke="#8a6a3a" stroke-width="0.8" />
    <path
      d="M26 9q-3 8 1 14t-1 12M31 9q2 6 -1 12M168 9q3 7 0 13t2 11"
      stroke="#3b7a3c"
      stroke-width="1.4"
      stroke-dasharray="3 1"
    />
    <g transform="translate(177 46)">
      <circle cy="-6" r="13" fill="#ffc83d" opacity="0.14" />
      <path d="M-3 0H3L1 12H-1Z" fill="#261b10" />
      <path d="M-3 0Q-6 -5 -1 -9Q-1 -6 1 -13Q7 -5 3 0Z" fill="#ff8a2c" />
      <path d="M-1.5 0Q-3 -3 .5 -6Q3 -2 1.5 0Z" fill="#ffe98a" />
    </g>
    <StageIcon :path="fern" :x="183" :y="72" :size="20" fill="#2c6a3a" />
  </g>
</template>
