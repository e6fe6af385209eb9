<script setup lang="ts">
import { computed } from 'vue';
import { jammerPost, pivotPost } from '../../rules/track';
import { VCircle, VGroup, VRect, VShape, VStar, VText } from '../../../../renderer/kit/board/konva';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { palette } from '../../../../renderer/kit/board/paint';
import { icon, lettering, outline, textWidth, unbuffered } from '../../../../renderer/kit/board/shapes';
import { badge, ink } from './tokens';

/** A jammer wears a star and a pivot a stripe, as on their helmets. */
const { thrust, rotation } = defineProps<{
  seat: number;
  colour: string;
  post: number;
  number: string;
  /** In degrees. Squares lie along the track, so that those in neighbouring lanes do not cover each other. */
  rotation: number;
  thrust: number;
  down: boolean;
  outOfPlay: boolean;
  /** The icon of her most pressing condition. */
  sign?: string;
}>();

const edged = { stroke: ink, strokeWidth: 0.2, ...unbuffered };
const star = { numPoints: 5, innerRadius: 0.98, outerRadius: 1.85, lineJoin: 'round', ...edged };

/** A chevron behind her for each point of thrust, which also shows the way that she is going. */
const chevrons = computed(() =>
  Array.from({ length: thrust }, (_, i) => `M${-2.05 - i * 0.5} -.7l.5 .7l-.5 .7`).join(''),
);
const wake = (stroke: string, strokeWidth: number) =>
  outline(chevrons.value, boxAround([-2.4, 0], 2.6, 2), { stroke, strokeWidth, rotation });
</script>

<template>
  <VGroup>
    <template v-if="thrust > 0">
      <VShape :config="wake(ink, 0.44)" />
      <VShape :config="wake(colour, 0.24)" />
    </template>
    <VGroup :opacity="outOfPlay ? 0.65 : 1" :rotation="down ? 90 : 0">
      <template v-if="post === jammerPost">
        <VRect :config="badge(seat, 1.55, { fill: '#fff', ...edged, rotation })" />
        <VStar :config="{ ...star, fill: colour }" />
      </template>
      <template v-else>
        <VRect :config="badge(seat, 1.38, { fill: ink, rotation })" />
        <VRect :config="badge(seat, 1.17, { fill: colour, stroke: '#fff', strokeWidth: 0.12, rotation })" />
      </template>
      <VRect v-if="post === pivotPost" :config="{ x: -0.48, y: -1.2, width: 0.96, height: 2.4, fill: ink }" />
      <VText
        :config="
          lettering(number, 1.75, post === pivotPost ? '#fff' : ink, [-textWidth(number, 1.75) / 2, -0.88])
        "
      />
    </VGroup>
    <VGroup v-if="sign" :x="1.15" :y="-1.05">
      <VCircle :config="{ radius: 0.62, fill: palette.paper, ...edged, strokeWidth: 0.12 }" />
      <VShape :config="icon(sign, 1.05, ink)" />
    </VGroup>
  </VGroup>
</template>
