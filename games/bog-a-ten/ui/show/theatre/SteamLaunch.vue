<script setup lang="ts">
import { inject } from 'vue';
import { emblems } from '../../model/emblems';
import { crewColours, paint } from '../../model/look';
import { crewOnStage } from './crew-on-stage';
import StageIcon from './StageIcon.vue';

/** Bow to the right, with the middle of its waterline at the origin: 70 long and 36 high. The slot is for those aboard. */
const colour = inject(crewOnStage, 'white');
</script>

<template>
  <g :stroke="paint.ink" stroke-width="0.6" stroke-linejoin="round">
    <path d="M-27 -8L-30 -32" stroke-width="0.9" />
    <path d="M-30 -32Q-35 -34 -41 -31L-40 -22Q-34 -25 -29 -23Z" :fill="crewColours[colour]" />
    <StageIcon :path="emblems[colour].path" :x="-35" :y="-27.8" :size="6.4" :fill="paint.ink" stroke="none" />
    <path d="M-24 -8V-24M-5 -8V-24" />
    <path d="M-26 -23Q-14.5 -30 -3 -23Z" :fill="paint.paper" />
    <path
      d="M-25 -22.6H-3.5"
      stroke="#b5482f"
      stroke-width="2"
      stroke-dasharray="2.4"
      stroke-linecap="butt"
    />
    <path d="M1 -16L0 -31H5.6L5.4 -16Z" fill="#2b2f38" />
    <path d="M-1 -33H6.6L5.6 -30H0ZM-2 -8V-14Q3 -20 8.5 -14V-8Z" :fill="paint.brass" />
    <slot />
    <path d="M-30 -9Q0 -6 33 -12Q29 1 20 6H-24Q-30 1 -30 -9Z" :fill="crewColours[colour]" />
    <path d="M-27.6 1Q0 2.5 26.4 0Q24 3.6 20 6H-24Z" fill="#5c2a18" />
    <path d="M-30 -9Q0 -6 33 -12" fill="none" stroke="#7a4a22" stroke-width="1.8" />
    <circle v-for="x in [-16, -6, 4, 14]" :key="x" :cx="x" cy="-3.4" r="1.5" :fill="paint.paper" />
  </g>
</template>
