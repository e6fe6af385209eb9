<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import FistOfStraws from '../theatre/FistOfStraws.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** A straw comes out of the fist all too soon, and is politely called for. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="storm" :punch="0.6">
    <CutOut
      :box="[140, 10, 46, 76]"
      :pivot="[166, 86]"
      from="translateY(38cqw)"
      :at="0.5"
      ease="spring"
      :sway="-6"
      ><TheTentacle :length="96" transform="translate(166 90) scale(-1 1)"
    /></CutOut>
    <CutOut :box="[84, 18, 56, 72]" from="translateY(5cqw)" :at="0.4" :takes="0.2" ease="spring"
      ><TheExplorer pose="alarm" transform="translate(112 94) scale(2)"
    /></CutOut>
    <RollingWaves :y="78" :by="6" water="#0f4760" />
    <FistOfStraws drawn="short" />
  </ToyTheatre>
</template>
