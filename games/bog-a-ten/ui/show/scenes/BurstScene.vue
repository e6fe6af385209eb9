<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import SteamLaunch from '../theatre/SteamLaunch.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** The boiler lets go, and the stoker's hat goes up with the steam. */
defineProps<{ bill: Bill }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="day" :sun="[40, 20, 8]" :punch="0.5">
    <CutOut
      :box="[62, 0, 84, 56]"
      :pivot="[104, 54]"
      from="scale(0.1)"
      :at="0.2"
      :takes="0.35"
      ease="spring"
      appears
    >
      <path
        d="M100 54L90 38Q70 42 72 28Q60 16 78 12Q86 -2 102 7Q120 -3 128 12Q148 14 136 28Q138 42 118 38L108 54Z"
        fill="#fff"
        stroke="#8497a3"
      />
    </CutOut>
    <CutOut
      :box="[36, 24, 116, 62]"
      :pivot="[100, 76]"
      from="rotate(-7deg)"
      :at="0.2"
      ease="spring"
      :sway="3"
    >
      <SteamLaunch transform="translate(100 75) scale(1.45)">
        <TheExplorer pose="alarm" hatless transform="translate(19 -4) scale(0.8)" />
      </SteamLaunch>
    </CutOut>
    <CutOut :box="[140, 10, 30, 22]" from="translate(-14cqw, 10cqw) rotate(-60deg)" :at="0.2" ease="spring">
      <PithHelmet transform="translate(154 24) rotate(25) scale(1.5)" />
    </CutOut>
    <RollingWaves :y="75" :by="8" water="#1d5670" />
  </ToyTheatre>
</template>
