<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import { emblems } from '../model/emblems';

/** It is 20 across, and bears the emblem of the crew that starts on it, if one does. */
defineProps<{ number: number; colour?: Colour }>();
</script>

<template>
  <g>
    <path d="M-10 0H10M0-10V10" stroke="currentColor" stroke-width="0.7" />
    <circle r="7.2" fill="#fff" stroke="#12586b" stroke-width="1" />
    <template v-if="colour">
      <path :d="emblems[colour].path" transform="scale(0.018) translate(-256 -256)" />
      <text class="haloed" transform="translate(8.6 11) scale(0.72)">{{ number }}</text>
    </template>
    <text v-else y="3.5">{{ number }}</text>
  </g>
</template>
