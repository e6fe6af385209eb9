<script setup lang="ts">
import type { Picture } from '../../../rules/wildlife/house-rules';
import { portraits } from '../../creatures/portraits';
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import StageIcon from '../theatre/StageIcon.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** It keels over, and is posed with for the illustrated papers. */
defineProps<{ bill: Bill; picture: Picture }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="day" :sun="[100, 22, 8]" :punch="0.3">
    <template #backcloth>
      <path d="M0 90V76Q100 66 200 76V90Z" fill="#ecd9a0" />
    </template>
    <CutOut :box="[98, 18, 72, 72]" from="scaleY(-1)" :at="0.3" :takes="0.35" ease="fall">
      <g transform="scale(1 -1)"
        ><StageIcon
          :path="portraits[picture].picture"
          :x="134"
          :y="-54"
          :size="68"
          :fill="portraits[picture].colour"
          stroke="#fbf6e8"
          stroke-width="14"
          paint-order="stroke"
      /></g>
    </CutOut>
    <CutOut :box="[34, 18, 48, 68]" from="scaleY(0.8)" :pivot="[58, 85]" :at="0.65" :takes="0.3" ease="spring"
      ><TheExplorer pose="cheer" transform="translate(58 85) scale(1.75)"
    /></CutOut>
    <CutOut :box="[76, 22, 36, 36]" from="scale(0.1)" :at="0.1" :takes="0.25" ease="spring" appears>
      <path
        d="M94 23l3 10l10 -5l-5 9l9 4l-10 2l4 10l-9 -6l-4 10l-2 -10l-10 3l6 -8l-9 -5l10 -2l-2 -9l7 6Z"
        fill="#ffd93d"
        stroke="#c8242b"
      />
    </CutOut>
  </ToyTheatre>
</template>
