<script setup lang="ts">
import type { Colour } from '../../rules/entrants';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';

/** A crew's shape on its colour, 1em across. It stands beside the crew's name, so it has no label. */
defineProps<{ colour: Colour }>();
</script>

<template>
  <svg class="crew-emblem" viewBox="-84 -84 680 680" aria-hidden="true" :data-emblem="emblems[colour].name">
    <rect x="-84" y="-84" width="680" height="680" rx="150" :fill="crewColours[colour]" />
    <path :d="emblems[colour].path" :fill="paint.ink" />
  </svg>
</template>

<style scoped>
.crew-emblem {
  flex: none;
  width: 1em;
  height: 1em;
  vertical-align: -0.12em;
}
</style>
