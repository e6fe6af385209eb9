<script setup lang="ts">
import spades from 'game-icon:spades';
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import StageIcon from '../theatre/StageIcon.vue';
import TheBeast from '../theatre/TheBeast.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** The card turns over, the sea stirs, and something opens its eyes. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="storm" :punch="1.3">
    <CutOut :box="[88, 10, 80, 68]" from="translateY(32cqw)" :at="0.35" :takes="0.7"
      ><TheBeast eyes="shut" transform="translate(128 69)"
    /></CutOut>
    <CutOut :box="[88, 10, 80, 68]" :at="1.15" appears
      ><TheBeast eyes="open" transform="translate(128 69)"
    /></CutOut>
    <CutOut
      :box="[156, 22, 36, 60]"
      :pivot="[176, 82]"
      from="translateY(30cqw)"
      :at="1.2"
      ease="spring"
      :sway="-7"
      ><TheTentacle :length="74" transform="translate(178 84) scale(-1 1)"
    /></CutOut>
    <RollingWaves :y="66" :by="8" water="#15566e" />
    <CutOut :box="[26, 10, 48, 66]" class="back">
      <rect x="27" y="11" width="46" height="64" rx="4" fill="#8e1f22" stroke="#fbf6e8" stroke-width="2" />
      <path d="M50 20L66 43L50 66L34 43ZM50 32L58 43L50 54L42 43Z" fill="none" stroke="#f0bf55" />
    </CutOut>
    <CutOut :box="[26, 10, 48, 66]" class="face">
      <rect x="27" y="11" width="46" height="64" rx="4" fill="#fbf6e8" stroke="#15202b" stroke-width="0.8" />
      <ellipse
        cx="50"
        cy="43"
        rx="18"
        ry="22"
        fill="none"
        stroke="#c9973f"
        stroke-width="0.8"
        stroke-dasharray="0.1 2"
      />
      <StageIcon :path="spades" :x="50" :y="43" :size="30" fill="#15202b" />
      <path
        v-for="turn in [0, 180]"
        :key="turn"
        d="M30.5 24L34 15L37.5 24M32 21h4"
        :transform="`rotate(${turn} 50 43)`"
        fill="none"
        stroke="#15202b"
        stroke-width="1.5"
      />
    </CutOut>
    <RollingWaves :y="78" :by="-10" water="#0c3a52" />
  </ToyTheatre>
</template>

<style scoped>
.cut-out.back {
  opacity: 0;
  animation: turn-away 0.25s ease-in;
}
.cut-out.face {
  transform: rotate(-7deg);
  animation: turn-up 0.3s 0.25s ease-out backwards;
}
@keyframes turn-away {
  from {
    opacity: 1;
  }
  to {
    opacity: 1;
    transform: scale(0, 1.15);
  }
}
@keyframes turn-up {
  from {
    transform: scale(0, 1.15);
  }
}
</style>
