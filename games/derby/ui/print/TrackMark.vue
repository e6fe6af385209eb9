<script setup lang="ts">
import { rankName } from '../../rules/cards/cards';
import type { Mark } from '../../rules/track';
import { markShapes } from '../board/mark-shapes';

/** It is measured in feet. The two kinds differ in shape and in shade, for a printer with no colour. */
defineProps<{ mark: Mark; heading?: number }>();

const inks = {
  red: { shape: { fill: '#c22a26' }, number: '#fff' },
  yellow: { shape: { fill: '#fff6cc', stroke: '#7a5c00' }, number: '#17222c' },
};
</script>

<template>
  <g font-family="Bree Serif" text-anchor="middle">
    <path
      :d="markShapes[mark.colour]"
      :transform="`rotate(${heading ?? 0})`"
      v-bind="inks[mark.colour].shape"
      stroke-width="0.11"
      stroke-linejoin="round"
    />
    <text
      y="4"
      transform="scale(0.11)"
      :font-size="mark.number === 10 ? 9.5 : 11"
      :fill="inks[mark.colour].number"
      >{{ rankName(mark.number) }}</text
    >
  </g>
</template>
