<script setup lang="ts">
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import PithHelmet from '../theatre/PithHelmet.vue';
import RollingWaves from '../theatre/RollingWaves.vue';
import SteamLaunch from '../theatre/SteamLaunch.vue';
import TheBeast from '../theatre/TheBeast.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** They rise one by one, so that the room can count them, and the last thing to go up is a hat. */
const { count } = defineProps<{ bill: Bill; count: number }>();

const arms = Array.from({ length: count }, (_, i) => {
  const [side, rank] = [i % 2 ? -1 : 1, Math.floor(i / 2)];
  return { side, x: 100 - side * (40 + rank * 14.5), length: [92, 70, 98, 66][rank] ?? 70 };
});
</script>

<template>
  <ToyTheatre :bill="bill" sky="storm" :punch="1.3">
    <template #backcloth>
      <TheBeast eyes="open" transform="translate(100 52) scale(0.78)" />
      <path d="M60 58Q100 54 140 58V70H60Z" fill="#1d4a5e" />
    </template>
    <CutOut
      v-for="({ x, side, length }, i) in arms"
      :key="i"
      :box="[x - length * 0.2, 82 - length * 0.8, length * 0.4, length * 0.8]"
      :pivot="[x, 82]"
      :from="`translateY(${length * 0.38}cqw)`"
      :at="0.1 + (i * 0.8) / count"
      :takes="0.45"
      ease="spring"
      :sway="i < 2 ? side * 8 : 0"
    >
      <TheTentacle
        :length="length"
        :skin="i % 4 < 2 ? '#9a50c0' : '#7b3aa3'"
        :transform="`translate(${x} 83) scale(${side} 1)`"
      />
    </CutOut>
    <CutOut :box="[64, 42, 68, 42]" :pivot="[100, 78]" :sway="-6">
      <SteamLaunch transform="translate(102 77) scale(0.85)">
        <TheExplorer pose="alarm" hatless transform="translate(18 -3) scale(0.8)" />
      </SteamLaunch>
    </CutOut>
    <CutOut :box="[110, 39, 15, 10]" from="translateY(4.4cqw)" :at="1" :takes="0.3" ease="spring"
      ><PithHelmet transform="translate(117 46) rotate(14) scale(0.75)"
    /></CutOut>
    <RollingWaves :y="74" :by="9" water="#0f4760" />
  </ToyTheatre>
</template>
