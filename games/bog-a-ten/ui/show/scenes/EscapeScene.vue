<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import FireWorks from '../theatre/FireWorks.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import SteamLaunch from '../theatre/SteamLaunch.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import TheIdol from '../theatre/TheIdol.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** Full steam into the sunset, a hat’s breadth ahead of the management. */
defineProps<{ bill: Bill; won: boolean }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="dusk" :sun="[128, 48, 17]" :punch="1.6">
    <FireWorks v-if="won" :at="1.5" />
    <CutOut
      :box="[22, 14, 44, 68]"
      :pivot="[42, 82]"
      from="translateY(34cqw) rotate(-20deg)"
      :at="0.8"
      :takes="0.45"
      ease="spring"
      :sway="9"
    >
      <TheTentacle :length="78" transform="translate(42 84)" />
      <PithHelmet transform="translate(46 33) rotate(-12) scale(1.4)" />
    </CutOut>
    <RollingWaves :y="66" :by="20" water="#1d5670" />
    <CutOut :box="[70, 10, 104, 76]" from="translateX(-70cqw)" :takes="1.7">
      <circle
        v-for="puff in 5"
        :key="puff"
        :cx="140 - puff * 9"
        :cy="33 - puff * 2.8"
        :r="2 + puff * 1.1"
        fill="#fbf6e8"
        :opacity="1 - puff * 0.14"
      />
      <SteamLaunch transform="translate(130 77) rotate(-4) scale(1.2)">
        <TheExplorer pose="cheer" hatless transform="translate(19 -4) scale(0.75)" />
        <TheIdol transform="translate(19 -28) scale(0.58)" />
      </SteamLaunch>
      <path d="M96 80q-6 -10 -12 -4q-6 -5 -12 4ZM158 80q6 -12 14 -8q-6 2 -4 8Z" fill="#dff5ee" />
    </CutOut>
    <RollingWaves :y="77" :by="30" water="#123f58" />
  </ToyTheatre>
</template>
