<script setup lang="ts">
import skull from 'game-icon:death-skull';
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import StageIcon from '../theatre/StageIcon.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import TheIdol from '../theatre/TheIdol.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** It leaves its altar in a blaze of glory, and something in the dark takes note. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="temple" :punch="1.5">
    <template #backcloth>
      <path d="M26 76V42Q41 24 56 42V76Z" fill="#120c06" stroke="#8a6a3a" stroke-width="2" />
      <path d="M128 76v-5h5V56h-3v-4h32v4h-3v15h5v5Z" fill="#a39b85" stroke="#261b10" stroke-width="0.7" />
      <StageIcon :path="skull" :x="146" :y="64" :size="12" fill="#4a4234" />
    </template>
    <CutOut :box="[66, -6, 68, 68]" from="scale(0.1) rotate(-90deg)" :at="0.9" :takes="1.2" appears>
      <path
        v-for="ray in 12"
        :key="ray"
        d="M0 0L-4.6 -33H4.6Z"
        :transform="`translate(100 28) rotate(${ray * 30})`"
        fill="#ffe98a"
        opacity="0.5"
      />
      <circle cx="100" cy="28" r="20" fill="#fff6c9" opacity="0.6" />
    </CutOut>
    <CutOut :box="[80, 38, 40, 52]" from="translateX(-22cqw)" :takes="0.6"
      ><TheExplorer pose="cheer" transform="translate(100 88) scale(1.3)"
    /></CutOut>
    <CutOut :box="[84, 6, 32, 41]" from="translate(23cqw, 3cqw)" :at="0.7" :takes="0.5" ease="spring"
      ><TheIdol transform="translate(100 46) scale(1.05)"
    /></CutOut>
    <CutOut :box="[30, 44, 22, 10]" from="scaleY(0)" :at="1.7" :takes="0.2"
      ><path d="M31 46L39 50Q33 55 31 46ZM51 46L43 50Q49 55 51 46Z" fill="#ff5a3c"
    /></CutOut>
  </ToyTheatre>
</template>
