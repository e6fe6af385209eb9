<script setup lang="ts">
import trophy from 'game-icon:laurels-trophy';
import type { Colour } from '../../../rules/entrants';
import { crewColours } from '../../model/look';
import type { Bill } from '../happenings';
import CutOut from '../theatre/CutOut.vue';
import FireWorks from '../theatre/FireWorks.vue';
import StageIcon from '../theatre/StageIcon.vue';
import TheExplorer from '../theatre/TheExplorer.vue';
import TheTentacle from '../theatre/TheTentacle.vue';
import ToyTheatre from '../theatre/ToyTheatre.vue';

/** The winners take the platform, under fireworks. */
defineProps<{ bill: Bill; colours: Colour[] }>();
</script>

<template>
  <ToyTheatre :bill="bill" sky="night" :sun="[178, 30, 5]" :punch="1.4">
    <template #backcloth>
      <path d="M0 2Q100 18 200 2" fill="none" stroke="#fbf6e8" stroke-width="0.4" />
      <path
        v-for="flag in 19"
        :key="flag"
        :d="`M${flag * 10 - 3} ${10 - (flag - 10) ** 2 * 0.08}h6l-3 6Z`"
        :fill="crewColours[colours[flag % (colours.length + 1)] ?? 'white']"
      />
    </template>
    <FireWorks :at="0.5" />
    <CutOut
      :box="[156, 34, 32, 52]"
      :pivot="[172, 84]"
      from="translateY(26cqw)"
      :at="1.5"
      ease="spring"
      :sway="-12"
    >
      <TheTentacle :length="50" transform="translate(172 84) scale(-1 1)" />
      <path d="M171 50V35" stroke="#d9c48f" />
      <path d="M171 35q6 -1 13 1v8q-7 -2 -13 -1Z" fill="#fff" />
    </CutOut>
    <CutOut :box="[36, 16, 128, 75]" from="translateY(38cqw)" :takes="0.6" ease="spring">
      <TheExplorer
        v-for="(colour, i) in colours"
        :key="colour"
        :wears="colour"
        pose="cheer"
        :transform="`translate(${100 + (i - (colours.length - 1) / 2) * Math.min(32, 112 / colours.length)} 72) scale(${colours.length > 4 ? 1 : 1.45})`"
      />
      <path d="M44 72H156V92H44Z" fill="#8e1f22" stroke="#f0bf55" stroke-width="1.2" />
      <path :d="`M44 72${'q8 10 16 0'.repeat(7)}`" fill="#fbf6e8" stroke="#f0bf55" />
      <circle cx="100" cy="81" r="8.4" fill="#3c0b0e" stroke="#f0bf55" />
      <StageIcon :path="trophy" :x="100" :y="81" :size="13" fill="#f0bf55" />
    </CutOut>
  </ToyTheatre>
</template>
