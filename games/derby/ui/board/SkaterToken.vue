<script setup lang="ts">
import tick from 'game-icon:check-mark';
import { computed } from 'vue';
import { jammerPost, pivotPost } from '../../rules/track';
import { VCircle, VGroup, VRect, VShape, VStar, VText } from '../../../../renderer/kit/board/konva';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { palette } from '../../../../renderer/kit/board/paint';
import {
  icon,
  lettering,
  outline,
  placed,
  textWidth,
  unbuffered,
} from '../../../../renderer/kit/board/shapes';
import { badge, gold, ink, jammerRadius } from './tokens';

/** A jammer is a star and a pivot wears a stripe, as on their helmets. A blocker who has been lapped goes hollow. */
const { thrust, rotation, post, colour, laps, isLead } = defineProps<{
  seat: number;
  colour: string;
  post: number;
  number: string;
  /** In degrees. Squares lie along the track, so that those in neighbouring lanes do not cover each other. */
  rotation: number;
  thrust: number;
  down: boolean;
  outOfPlay: boolean;
  isLead: boolean;
  /** Her star is drawn smaller, to leave room for the other jammer's. */
  isCrowded: boolean;
  /** How often the other team's jammer has scored on her, and that team's colour. */
  laps: number;
  rivalColour: string;
  /** The icon of her most pressing condition. */
  sign?: string;
}>();

const edged = { stroke: ink, strokeWidth: 0.2, ...unbuffered };
const star = { numPoints: 5, innerRadius: 1.2, outerRadius: 2.5, lineJoin: 'round', ...unbuffered };
const isJammer = computed(() => post === jammerPost);
const halo = computed(() => ({
  fill: isLead ? 'rgb(255 210 63 / 0.4)' : 'rgb(255 255 255 / 0.16)',
  stroke: isLead ? gold : colour,
  strokeWidth: isLead ? 0.6 : 0.25,
  rotation,
}));
const paint = computed(() => {
  const [ground, stripe] = laps > 0 ? [ink, colour] : [colour, ink];
  const edge = laps > 0 ? { stroke: colour, strokeWidth: 0.3 } : { stroke: '#fff', strokeWidth: 0.12 };
  const onStripe = laps > 0 ? ink : '#fff';
  return { body: { fill: ground, ...edge }, stripe, number: post === pivotPost ? onStripe : stripe };
});

/** A chevron behind her for each point of thrust, which also shows the way that she is going. */
const behind = computed(() => (isJammer.value ? jammerRadius + 0.8 : 2.05));
const chevrons = computed(() =>
  Array.from({ length: thrust }, (_, i) => `M${-behind.value - i * 0.5} -.7l.5 .7l-.5 .7`).join(''),
);
const wake = (stroke: string, strokeWidth: number) =>
  outline(chevrons.value, boxAround([-behind.value - 0.35, 0], 2.6, 2), { stroke, strokeWidth, rotation });
const centred = (text: string, size: number, fill: string) =>
  lettering(text, size, fill, [-textWidth(text, size) / 2, -size / 2]);
</script>

<template>
  <VGroup>
    <template v-if="thrust > 0">
      <VShape :config="wake(ink, 0.44)" />
      <VShape :config="wake(colour, 0.24)" />
    </template>
    <VGroup :opacity="outOfPlay ? 0.65 : 1" :rotation="down ? 90 : 0">
      <VGroup v-if="isJammer" :config="placed([0, 0], isCrowded ? 0.72 : 1)">
        <VRect :config="badge(seat, jammerRadius, halo)" />
        <VStar :config="{ ...star, stroke: ink, strokeWidth: 0.7 }" />
        <VStar :config="{ ...star, fill: colour, stroke: '#fff', strokeWidth: 0.28 }" />
      </VGroup>
      <template v-else>
        <VRect :config="badge(seat, 1.38, { fill: ink, rotation })" />
        <VRect :config="badge(seat, 1.17, { ...paint.body, rotation })" />
      </template>
      <VRect
        v-if="post === pivotPost"
        :config="{ x: -0.48, y: -1.2, width: 0.96, height: 2.4, fill: paint.stripe }"
      />
      <VText :config="centred(number, 1.75, paint.number)" />
    </VGroup>
    <VGroup v-if="laps > 0" :x="-1.1" :y="-1.1">
      <VCircle :config="{ radius: 0.75, fill: rivalColour, ...edged, strokeWidth: 0.12 }" />
      <VShape v-if="laps === 1" :config="icon(tick, 1, ink)" />
      <VText v-else :config="centred(String(laps), 1.3, ink)" />
    </VGroup>
    <VGroup v-if="sign" :x="isJammer ? 1.9 : 1.15" :y="isJammer ? -1.9 : -1.05">
      <VCircle :config="{ radius: 0.62, fill: palette.paper, ...edged, strokeWidth: 0.12 }" />
      <VShape :config="icon(sign, 1.05, ink)" />
    </VGroup>
  </VGroup>
</template>
