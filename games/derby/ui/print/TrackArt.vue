<script setup lang="ts">
import type { Preset } from '../../rules/presets';
import { centre, innerRadius, laneWidth, outerRadius } from '../board/oval';
import { arrows, frame, labels, laneLines, marks, ring, segmentLines, startLines, starts } from './track-art';
import TrackMark from './TrackMark.vue';

/** `foot` is how many millimetres a foot of the real track is. */
defineProps<{ foot: number; title: string; rules: Preset }>();
const seats = [-4, -3, -2, -1, 1, 2, 3, 4].map((seat) => seat * 29 - Math.sign(seat) * 10);
const startBox = { x: -7.5, y: -7.5, width: 15, height: 15, rx: 2, fill: 'none', stroke: '#4c5963' };
const penaltySeat = { y: 2, width: 26, height: 26, rx: 4, fill: 'none', stroke: '#4c5963' };
</script>

<template>
  <g
    :transform="`scale(${foot}) translate(${-frame.x} ${-frame.y})`"
    text-anchor="middle"
    fill="currentColor"
  >
    <g fill="none">
      <path v-for="line in laneLines" :key="line" :d="line" stroke="#9aa5ad" stroke-width="0.05" />
      <path :d="segmentLines" stroke="#4c5963" stroke-width="0.07" />
      <path
        v-for="radius in [innerRadius, outerRadius]"
        :key="radius"
        :d="ring(radius)"
        stroke="#12586b"
        stroke-width="0.24"
      />
      <path
        v-for="{ name, line } in startLines"
        :key="name"
        :d="line"
        stroke="currentColor"
        stroke-width="0.3"
      />
      <path
        v-for="arrow in arrows"
        :key="arrow"
        :transform="arrow"
        d="M-1.3-.6l.6.6-.6.6M-.3-.6l.6.6-.6.6M.7-.6l.6.6-.6.6"
        stroke="#12586b"
        stroke-width="0.2"
      />
    </g>
    <g font-size="11" class="faint">
      <text
        v-for="({ text, at, size }, i) in labels"
        :key="i"
        y="4"
        :transform="`translate(${at}) scale(${size})`"
        >{{ text }}</text
      >
      <g
        v-for="({ at, letter }, i) in starts"
        :key="`start ${i}`"
        :transform="`translate(${at}) scale(${laneWidth / 22})`"
      >
        <rect v-bind="startBox" stroke-width="0.5" />
        <text y="4" font-weight="700">{{ letter }}</text>
      </g>
    </g>
    <TrackMark
      v-for="({ mark, heading, at }, i) in rules.marks ? marks : []"
      :key="i"
      :mark="mark"
      :heading="heading"
      :transform="`translate(${at})`"
    />

    <g :transform="`translate(${centre}) scale(0.1)`">
      <text class="title" y="-30">{{ title }}</text>
      <g v-if="rules.fullBlocks" class="faint" font-size="10">
        <rect v-for="x in seats" :key="x" :x="x - 13" v-bind="penaltySeat" stroke-width="0.7" />
        <text x="-95" y="42">Home</text>
        <text y="42" font-weight="700">Penalty box</text>
        <text x="95" y="42">Away</text>
      </g>
    </g>
  </g>
</template>

<style scoped>
.faint {
  fill: var(--print-soft);
}
.title {
  fill: var(--print-accent);
  font: 38px var(--display);
}
</style>
