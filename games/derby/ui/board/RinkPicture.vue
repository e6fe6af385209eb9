<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue';
import type { StaticData } from '../../rules/bout';
import { shippedTeams } from '../../rules/setup';
import type { State } from '../../rules/state';
import { jammerPost, startingCells } from '../../rules/track';
import { disc, fill, stroke } from '../../../../renderer/kit/board/brush';
import { palette } from '../../../../renderer/kit/board/paint';
import { fontsReady } from './fonts';
import { floor, middleOf } from './oval';
import { paintRink } from './rink';

/** The whole oval, small: for the list of games, and for the corner of the Table. */
const { staticData, view } = defineProps<{ staticData?: StaticData; view?: State }>();
const element = useTemplateRef('element');
const scale = 760 / floor.width;

const teams = computed(() => staticData?.teams ?? shippedTeams.slice(0, 2));
const painting = computed(() => fontsReady.value && paintRink(teams.value, scale));
const onTheLine = [0, 1].flatMap((seat) =>
  startingCells(seat === 0).map((cell, post) => ({ ...cell, seat, post, onTrack: true })),
);

watchEffect(() => {
  const canvas = element.value?.getContext('2d');
  if (!canvas || !painting.value) return;
  Object.assign(canvas.canvas, { width: painting.value.width, height: painting.value.height });
  canvas.drawImage(painting.value, 0, 0);
  canvas.scale(scale, scale);
  for (const skater of (view ? (view.jam?.skaters ?? []) : onTheLine).filter(({ onTrack }) => onTrack)) {
    const jammer = skater.post === jammerPost;
    const [[x, y], radius] = [middleOf(skater), jammer ? 2.5 : 1.7];
    const token = skater.seat === 0 ? disc([x, y], radius) : new Path2D();
    if (skater.seat === 1) token.rect(x - radius * 0.9, y - radius * 0.9, radius * 1.8, radius * 1.8);
    fill(canvas, token, teams.value[skater.seat]?.colour ?? palette.paper);
    stroke(canvas, token, jammer ? palette.paper : palette.ink, jammer ? 0.7 : 0.35);
  }
});
</script>

<template>
  <canvas ref="element" role="img" aria-label="The whole track" />
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  aspect-ratio: 5 / 3;
  object-fit: cover;
}
</style>
