<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** He stands in his hole. Spears come up behind the ferns, and the finds go back where they belong. */
const { lost } = defineProps<{ bill: Bill; lost: { red: number; black: number } }>();

const mostShown = 5;
const tokens = Array.from({ length: Math.min(lost.red + lost.black, mostShown) }, (_, i) => i < lost.red);
</script>

<template>
  <ToyTheatre :bill="bill" sky="dusk" :sun="[100, 30, 10]" :punch="0.6">
    <CutOut
      v-for="(x, i) in [28, 42, 56, 144, 158, 172]"
      :key="x"
      :box="[x - 10, 18, 20, 62]"
      from="translateY(22cqw)"
      :at="0.05 * i"
      :takes="0.3"
      ease="spring"
    >
      <g :transform="`translate(${x} 80) rotate(${x < 100 ? 5 : -5})`">
        <path d="M0 0V-48" stroke="#4a2c18" stroke-width="2" />
        <path d="M0 -60L4 -48L0 -44L-4 -48Z" fill="#d8d2bd" stroke="#15202b" stroke-width="0.6" />
      </g>
    </CutOut>
    <CutOut :box="[76, 22, 48, 68]" :pivot="[100, 88]" from="translateY(12cqw)" :at="0.2" ease="spring">
      <TheExplorer pose="alarm" hatless transform="translate(100 90) scale(1.7)" />
      <PithHelmet transform="translate(100 35) rotate(-12) scale(1.7)" />
    </CutOut>
    <CutOut :box="[0, 52, 200, 39]">
      <path
        d="M0 91V62q10 -12 20 -2q10 -12 22 -2q14 -8 24 10V91ZM200 91V62q-10 -12 -20 -2q-10 -12 -22 -2q-14 -8 -24 10V91Z"
        fill="#1f6339"
        stroke="#184d30"
      />
      <path d="M56 91Q66 74 82 82Q100 87 118 82Q134 74 144 91Z" fill="#7a4a22" />
      <circle v-for="x in [32, 38, 50, 56, 146, 152]" :key="x" :cx="x" cy="69" r="1.8" fill="#fff" />
    </CutOut>
    <CutOut
      v-for="(isRed, i) in tokens"
      :key="i"
      :box="[136 + i * 8, 73, 14, 14]"
      :from="`translate(${-21 - i * 4}cqw, -8cqw)`"
      :at="0.6 + i * 0.08"
      appears
    >
      <rect
        :x="137 + i * 8"
        y="74"
        width="12"
        height="12"
        :rx="isRed ? 6 : 2"
        :fill="isRed ? '#c8242b' : '#000'"
        stroke="#fff"
        stroke-width="1.2"
      />
    </CutOut>
  </ToyTheatre>
</template>
