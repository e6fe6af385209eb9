<script setup lang="ts">
import { rankName } from '../../../rules/derby/cards';
import type { Mark } from '../../../rules/derby/track';

/** It is 20 across. The two kinds differ in shape and in shade, for a printer with no colour. */
defineProps<{ mark: Mark; heading?: number }>();
</script>

<template>
  <g font-size="11" font-family="Bree Serif" text-anchor="middle">
    <path
      v-if="mark.colour === 'red'"
      d="M-7.5-7.2H4L10.5 0L4 7.2H-7.5Z"
      :transform="`rotate(${heading ?? 0})`"
      fill="#c22a26"
    />
    <path
      v-else
      d="M0-10L10 0L0 10L-10 0Z"
      fill="#ffe27a"
      stroke="#17222c"
      stroke-width="0.7"
      stroke-linejoin="round"
    />
    <text
      y="4"
      :font-size="mark.number === 10 ? 9.5 : undefined"
      :fill="mark.colour === 'red' ? '#fff' : '#17222c'"
      >{{ rankName(mark.number) }}</text
    >
  </g>
</template>
