<script setup lang="ts">
import { paint } from '../../model/look';
import CutOut from './CutOut.vue';

/** A red straw is striped, a black one solid and a clear one hollow. */
defineProps<{ drawn: 'red' | 'black' | 'clear' | 'short' }>();

const fills = { red: '#d6232b', black: '#0b0b0e', clear: '#d6f3ff55', short: paint.brass };
</script>

<template>
  <CutOut :box="[36, 4, 22, 46]" from="translate(-2cqw, 19cqw)" :at="0.1" :takes="0.35" ease="spring" appears>
    <g transform="rotate(10 46 26)">
      <rect
        x="42.5"
        :y="drawn === 'short' ? 24 : 7"
        width="7"
        :height="drawn === 'short' ? 15 : 38"
        rx="1"
        :fill="fills[drawn]"
        stroke="#fff"
        stroke-width="1.1"
      />
      <path
        v-if="drawn === 'red'"
        :d="`M43.4 14${'l5.2 -3m-5.2 10'.repeat(5)}`"
        stroke="#fff"
        stroke-width="1.8"
      />
      <path v-if="drawn === 'clear'" d="M44.8 10V34" stroke="#fff" stroke-width="0.8" />
    </g>
  </CutOut>
  <CutOut :box="[14, 32, 50, 59]" from="translateY(8cqw)" :takes="0.15">
    <g :stroke="paint.ink" stroke-width="0.7">
      <path d="M33 56L26 38L30 36.5L37 55ZM37 56L34 35H38.4L41 56Z" fill="#d9c48f" />
      <path d="M28 78Q22 68 26 57Q29 52 38 53H52V74L47 80Z" fill="#eebb92" />
      <rect
        v-for="finger in 4"
        :key="finger"
        :x="36 + finger / 2"
        :y="47.5 + finger * 5.6"
        :width="21 - finger * 1.4"
        height="5.8"
        rx="2.9"
        fill="#f5cba6"
      />
      <path d="M26 60Q27 51 36 51H44Q48 54 44 57H37Q36 63 32 66" fill="#f5cba6" />
      <path d="M25 77H50V83H25Z" :fill="paint.paper" />
      <path d="M23 82H52L53 92H22Z" fill="#4a5a3a" />
      <circle cx="44" cy="79.6" r="1.3" :fill="paint.brass" />
    </g>
  </CutOut>
</template>
