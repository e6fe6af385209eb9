<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import SteamLaunch from '../theatre/SteamLaunch.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** She settles, stands on end and goes down with her flag flying. */
defineProps<{ bill: Bill; swimmers: number }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="dusk" :sun="[112, 52, 13]" :punch="1.6">
    <CutOut :box="[24, 18, 104, 60]" :pivot="[82, 68]" class="wreck">
      <SteamLaunch transform="translate(82 66) scale(1.35)" />
    </CutOut>
    <CutOut
      v-for="bubble in 3"
      :key="bubble"
      :box="[88 + bubble * 6, 66 - bubble * 9, 10, 10]"
      :from="`translateY(${bubble * 5}cqw) scale(0.3)`"
      :at="1.3 + bubble * 0.15"
      :takes="0.8"
      appears
    >
      <circle
        :cx="93 + bubble * 6"
        :cy="71 - bubble * 9"
        :r="1.4 + bubble"
        fill="#dff5ee55"
        stroke="#fff"
        stroke-width="0.6"
      />
    </CutOut>
    <CutOut
      v-for="man in swimmers"
      :key="man"
      :box="[103 + man * 16, 48, 24, 30]"
      from="translate(-6cqw, 14cqw)"
      :at="1.2 + man * 0.15"
      ease="spring"
      :sway="man % 2 ? 8 : -8"
    >
      <TheExplorer
        :pose="man % 2 ? 'alarm' : 'cheer'"
        :transform="`translate(${115 + man * 16} ${82 + (man % 2) * 2}) scale(0.85)`"
      />
    </CutOut>
    <CutOut
      v-if="swimmers === 0"
      :box="[120, 56, 28, 16]"
      from="translateY(10cqw)"
      :at="1.6"
      ease="spring"
      :sway="10"
      ><PithHelmet transform="translate(134 69) scale(1.6)"
    /></CutOut>
    <RollingWaves :y="66" :by="7" water="#1d5670" />
    <CutOut :box="[36, 68, 22, 16]" from="translateX(-30cqw)" :at="1.7" :takes="1.2"
      ><path d="M37 84Q44 78 41 69Q52 72 57 84Z" fill="#8497a3" stroke="#15202b" stroke-width="0.6"
    /></CutOut>
    <RollingWaves :y="78" :by="-8" water="#123f58" />
  </ToyTheatre>
</template>

<style scoped>
.cut-out.wreck {
  transform: translateY(4cqw) rotate(58deg);
  animation: founder 2s ease-in-out;
}
@keyframes founder {
  from {
    transform: translateY(0) rotate(0);
  }
  15% {
    transform: translateY(0) rotate(-6deg);
  }
  30% {
    transform: translateY(1cqw) rotate(8deg);
  }
  65% {
    transform: translateY(-2cqw) rotate(52deg);
  }
}
</style>
