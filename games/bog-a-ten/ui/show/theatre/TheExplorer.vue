<script setup lang="ts">
import { inject } from 'vue';
import type { Colour } from '../../../rules/entrants';
import { emblems } from '../../model/emblems';
import { crewColours, paint } from '../../model/look';
import { crewOnStage } from './crew-on-stage';
import PithHelmet from './PithHelmet.vue';
import StageIcon from './StageIcon.vue';

/** He stands on the origin, and is 36 tall in his hat. */
const { wears } = defineProps<{ pose: keyof typeof arms; hatless?: boolean; wears?: Colour }>();
const colour = wears ?? inject(crewOnStage, 'white');

const arms = {
  cheer: 'M-4 -20L-8.5 -24L-8.5 -32M4 -20L8.5 -24L8.5 -32',
  alarm: 'M-4 -20L-9 -21L-12 -27M4 -20L9 -21L12 -27',
};
const hands = { cheer: [8.5, -32], alarm: [12, -27] } as const;
</script>

<template>
  <g :stroke="paint.ink" stroke-width="0.5" stroke-linecap="round" stroke-linejoin="round">
    <path d="M-4.4 -11L-4.8 -5H-1L0 -9L1 -5H4.8L4.4 -11Z" fill="#d9c48f" />
    <path d="M-4.4 -5V-1.8L-6.5 -1V0H-1.4V-5ZM4.4 -5V-1.8L6.5 -1V0H1.4V-5Z" fill="#4a2c18" />
    <path :d="arms[pose]" fill="none" stroke-width="3.4" />
    <path :d="arms[pose]" fill="none" stroke-width="2.4" :stroke="crewColours[colour]" />
    <path d="M-4 -22Q-6 -15 -5.2 -10H5.2Q6 -15 4 -22Z" :fill="crewColours[colour]" />
    <path d="M-5.2 -12.4H5.2" stroke="#4a2c18" stroke-width="1.3" />
    <StageIcon :path="emblems[colour].path" :x="0" :y="-17" :size="5" :fill="paint.ink" stroke="none" />
    <g fill="#eebb92">
      <circle v-for="side in [-1, 1]" :key="side" :cx="side * hands[pose][0]" :cy="hands[pose][1]" r="1.4" />
      <circle cy="-25.6" r="4.2" />
    </g>
    <g :fill="pose === 'alarm' ? '#fff' : paint.ink" stroke-width="0.4">
      <circle v-for="x in [-1.6, 1.6]" :key="x" :cx="x" cy="-26.6" :r="pose === 'alarm' ? 1 : 0.35" />
    </g>
    <circle cy="-22.9" r="0.9" fill="#5c1115" stroke="none" />
    <path
      d="M0 -25.2Q3 -25.4 5.6 -25.6Q4 -22.4 0 -24Q-4 -22.4 -5.6 -25.6Q-3 -25.4 0 -25.2Z"
      fill="#6b3d1c"
      stroke-width="0.2"
    />
    <PithHelmet v-if="!hatless" transform="translate(0 -28.8)" />
  </g>
</template>
