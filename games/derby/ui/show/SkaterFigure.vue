<script setup lang="ts">
import type { Point } from '../../../../renderer/kit/board/paint';
import type { Figure } from './scenes';
import type { Kit } from './scripts';

/** A comic-book skater. The visitors wear hoops and a referee stripes. */
const { kit, figure } = defineProps<{ kit: Kit; figure: Figure }>();

const ink = '#12101f';
const looks = [
  { skin: '#f2c19c', hair: '#e8452c' },
  { skin: '#a86b43', hair: '#3a2440' },
  { skin: '#dba173', hair: '#ffe483' },
  { skin: '#8a5536', hair: '#ff3d7f' },
];
const mouths = {
  fierce: 'M5 10h12l-2 6h-9Z',
  glad: 'M3 8h14q-1 10-8 9q-5-1-6-9Z',
  shocked: 'M7 13a4 5 0 1 0 8 0a4 5 0 1 0-8 0Z',
  glum: 'M6 15q5-5 10 0q-5-3-10 0Z',
  whistling: 'M11 9h22v5h-4a6 6 0 1 1-11 0h-7Z',
};

const { pose, look = 0, post = kit.post } = figure;
const tones = looks[(look + kit.seat) % looks.length];
const jersey = post === 'referee' ? '#fff' : kit.colour;
const line = (...points: Point[]) => `M${points.join('L')}`;
const towards = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];
const spine = line(towards(pose.shoulder, pose.hip, 0.12), towards(pose.shoulder, pose.hip, 0.7));
</script>

<template>
  <svg
    viewBox="0 0 200 200"
    fill="none"
    :stroke="ink"
    stroke-linecap="round"
    stroke-linejoin="round"
    :style="figure.facesLeft ? { scale: '-1 1' } : {}"
  >
    <template v-for="({ 0: knee, 1: ankle, 2: tilt }, side) in pose.legs" :key="side">
      <path :d="line(pose.hip, knee)" stroke-width="26" />
      <path :d="line(knee, ankle)" stroke-width="20" />
      <path :d="line(pose.hip, knee)" :stroke="tones?.skin" stroke-width="19" />
      <path :d="line(knee, ankle)" stroke="#fff" stroke-width="13" />
      <path
        :d="line(towards(knee, ankle, 0.45), towards(knee, ankle, 0.62))"
        :stroke="jersey"
        stroke-width="13"
        stroke-linecap="butt"
      />
      <path :d="line(pose.hip, towards(pose.hip, knee, 0.25))" stroke-width="27" />
      <circle :cx="knee[0]" :cy="knee[1]" r="10" fill="#4a4570" stroke-width="4" />
      <g :transform="`translate(${ankle}) rotate(${tilt})`" stroke-width="3.5">
        <path d="M-10-6H8V2Q25 3 25 14H-11Z" fill="#fff" />
        <circle v-for="x in [-4, 17]" :key="x" :cx="x" cy="19" r="6.5" fill="#ff3d7f" />
      </g>

      <g v-if="side === 1">
        <path :d="spine" stroke-width="39" />
        <path :d="spine" :stroke="jersey" stroke-width="32" />
        <template v-if="post === 'referee'">
          <path
            v-for="x in [-10, 0, 10]"
            :key="x"
            :d="line(pose.shoulder, pose.hip)"
            :transform="`translate(${x} -5)`"
            stroke-width="5"
          />
        </template>
        <path
          v-else-if="kit.seat === 1"
          :d="spine"
          stroke-width="33"
          stroke-linecap="butt"
          stroke-dasharray="5 7"
        />
        <g :transform="`translate(${pose.head}) rotate(${pose.tilt})`" stroke-width="3.5">
          <path
            d="M-14-2C-28-16-38 0-54-10C-50 8-40 10-34 9C-38 15-42 16-46 17C-32 22-20 16-12 10Z"
            :fill="tones?.hair"
          />
          <circle cx="1" cy="3" r="19" :fill="tones?.skin" />
          <path d="M-21 8C-28-32 22-32 23-7L-4-5L-9 9Z" :fill="post === 'referee' ? '#4a4570' : jersey" />
          <path
            v-if="post === 'jammer'"
            d="M-6-22l2.6 6l6.5 .5l-5 4.3l1.6 6.3l-5.7-3.4l-5.6 3.4l1.5-6.3l-5-4.3l6.6-.5Z"
            :fill="ink"
            stroke="none"
          />
          <path v-if="post === 'pivot'" d="M-20-4Q-6-22 18-13" stroke-width="6" />
          <circle v-if="pose.mood === 'shocked'" cx="10" cy="1" r="4" fill="#fff" stroke-width="2.5" />
          <path v-else :d="pose.mood === 'glad' ? 'M6 2q4-5 8 0' : 'M5-1l10 3M11 2v2'" stroke-width="3" />
          <path :d="mouths[pose.mood]" :fill="pose.mood === 'shocked' ? ink : '#fff'" stroke-width="2.2" />
        </g>
      </g>

      <template v-for="([elbow, hand], i) in pose.arms.slice(side, side + 1)" :key="i">
        <path :d="line(towards(pose.shoulder, elbow, 0.15), elbow, hand)" stroke-width="17" />
        <path
          :d="line(towards(pose.shoulder, elbow, 0.15), elbow, hand)"
          :stroke="tones?.skin"
          stroke-width="10.5"
        />
        <circle :cx="elbow[0]" :cy="elbow[1]" r="7" fill="#4a4570" stroke-width="3.5" />
        <circle :cx="hand[0]" :cy="hand[1]" r="7.5" :fill="tones?.skin" stroke-width="3.5" />
      </template>
    </template>
  </svg>
</template>
