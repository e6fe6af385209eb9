<script setup lang="ts">
import palm from 'game-icon:palm-tree';
import pterodactyl from 'game-icon:pterodactylus';
import StageIcon from './StageIcon.vue';

/** The lagoon's skyline, with the horizon at 60 and the sun or the moon at `sun`. */
const { sky } = defineProps<{ sky: keyof typeof colours; sun: [x: number, y: number, radius: number] }>();

const colours = {
  storm: { land: '#1d1638', water: '#1d4a5e' },
  day: { land: '#4c8f78', water: '#3a9fb0' },
  dusk: { land: '#5a2a4a', water: '#35607c' },
  night: { land: '#0b1733', water: '#16345a' },
};
const { land, water } = colours[sky];

const palms = [
  [52, 49],
  [14, 44],
  [147, 51],
  [185, 46],
] as const;
</script>

<template>
  <g>
    <circle
      v-for="glow in [1.9, 1.4]"
      :key="glow"
      :cx="sun[0]"
      :cy="sun[1]"
      :r="sun[2] * glow"
      fill="#fff3c4"
      opacity="0.14"
    />
    <circle :cx="sun[0]" :cy="sun[1]" :r="sun[2]" fill="#fff3c4" />
    <path
      d="M22 22q3 -6 9 -4q4 -7 12 -2q7 -2 9 6ZM128 14q3 -5 8 -3q5 -6 11 -1q7 -1 9 4ZM160 34q3 -5 8 -3q5 -4 9 0q5 0 6 3Z"
      fill="#fff"
      opacity="0.2"
    />
    <g :fill="land">
      <path
        d="M0 61V52Q12 48 20 50L30 33H35L46 52Q58 53 68 61ZM138 61Q146 55 154 54v-4h3v-4h3v-4h3v-5h6v5h3v4h3v4h3v3Q190 50 200 53V61Z"
      />
      <StageIcon v-for="[x, y] in palms" :key="x" :path="palm" :x="x" :y="y" :size="13" />
      <StageIcon :path="pterodactyl" :x="60" :y="26" :size="8" />
    </g>
    <path d="M0 60H200V90H0Z" :fill="water" />
    <path
      :d="`M${sun[0] - 12} 62h24m-20 2.5h16m-12 2.5h8`"
      stroke="#fff3c4"
      stroke-width="0.7"
      opacity="0.6"
    />
  </g>
</template>
