<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue';
import type { StaticData } from '../../rules/bout';
import { presetOf, presets, usualPreset } from '../../rules/presets';
import { shippedTeams } from '../../rules/setup';
import type { State } from '../../rules/state';
import { jammerPost, startingCells } from '../../rules/track';
import { disc, fill, oblong, stroke } from '../../../../renderer/kit/board/brush';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { palette, type Point } from '../../../../renderer/kit/board/paint';
import { fontsReady } from './fonts';
import { floor, middleOf } from './oval';
import { paintRink } from './rink';
import { gold } from './tokens';

/** The whole oval, small: for the list of games, and for the corner of the Table. */
const { staticData, view } = defineProps<{ staticData?: StaticData; view?: State }>();
const element = useTemplateRef('element');
const scale = 760 / floor.width;

const teams = computed(() => staticData?.teams ?? shippedTeams.slice(0, 2));
const painting = computed(
  () =>
    fontsReady.value &&
    paintRink(teams.value, staticData ? presetOf(staticData) : presets[usualPreset], scale),
);
const onTheLine = [0, 1].flatMap((seat) =>
  startingCells(seat === 0).map((cell, post) => ({ ...cell, seat, post, onTrack: true })),
);

function starAt([x, y]: Point): Path2D {
  const points = Array.from({ length: 10 }, (_, i) => {
    const [angle, reach] = [(i * Math.PI) / 5, i % 2 ? 2.8 : 6];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)];
  });
  return new Path2D(`M${points.join('L')}Z`);
}

/** Round at home, and square for the visitors. */
const badgeAt = (at: Point, seat: number, radius: number) =>
  seat === 0 ? disc(at, radius) : oblong(boxAround(at, radius * 1.8), 0);

watchEffect(() => {
  const canvas = element.value?.getContext('2d');
  if (!canvas || !painting.value) return;
  Object.assign(canvas.canvas, { width: painting.value.width, height: painting.value.height });
  canvas.drawImage(painting.value, 0, 0);
  canvas.scale(scale, scale);
  const skaters = (view ? (view.jam?.skaters ?? []) : onTheLine).filter(({ onTrack }) => onTrack);
  const colourOf = (seat: number) => teams.value[seat]?.colour ?? palette.paper;
  for (const skater of skaters.filter(({ post }) => post !== jammerPost)) {
    const token = badgeAt(middleOf(skater), skater.seat, 1.7);
    fill(canvas, token, colourOf(skater.seat));
    stroke(canvas, token, palette.ink, 0.35);
  }
  for (const jammer of skaters.filter(({ post }) => post === jammerPost)) {
    const at = middleOf(jammer);
    const isLead = jammer === view?.jam?.skaters[view.jam.lead ?? -1];
    stroke(canvas, badgeAt(at, jammer.seat, 6.4), isLead ? gold : colourOf(jammer.seat), isLead ? 1.6 : 0.5);
    fill(canvas, starAt(at), colourOf(jammer.seat));
    stroke(canvas, starAt(at), palette.paper, 0.6);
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
