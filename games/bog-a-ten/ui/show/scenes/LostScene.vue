<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import TheBeast from '../theatre/TheBeast.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** Nobody is left, and Bog-A-Ten tries on a hat. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="night" :punch="1.5">
    <CutOut :box="[60, 18, 80, 68]" from="translateY(30cqw)" :takes="0.9"
      ><TheBeast eyes="open" transform="translate(100 77)"
    /></CutOut>
    <CutOut :box="[82, 4, 40, 24]" from="translateY(-16cqw) rotate(-30deg)" :at="1" :takes="0.4" ease="spring"
      ><PithHelmet transform="translate(102 22) rotate(6) scale(2.3)"
    /></CutOut>
    <CutOut
      v-for="side in [-1, 1]"
      :key="side"
      :box="[82 - side * 56, 22, 36, 62]"
      :pivot="[100 - side * 56, 84]"
      from="translateY(30cqw)"
      :at="0.5"
      :sway="side * 9"
    >
      <TheTentacle :length="74" :transform="`translate(${100 - side * 56} 85) scale(${side} 1)`" />
    </CutOut>
    <RollingWaves :y="72" :by="8" water="#0f3554" />
  </ToyTheatre>
</template>
