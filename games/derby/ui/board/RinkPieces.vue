<script setup lang="ts">
import { computed } from 'vue';
import type { Derby } from '../../rules';
import type { Event } from '../../rules/events';
import { findPack } from '../../rules/pack/out-of-play';
import { presetOf } from '../../rules/presets';
import { jammerPost, lanes } from '../../rules/track';
import type { ClearView } from '../../../../renderer/kit/board/clear-view';
import EdgedLine from '../../../../renderer/kit/board/EdgedLine.vue';
import { useGlides } from '../../../../renderer/kit/board/glides';
import GlidingPiece from '../../../../renderer/kit/board/GlidingPiece.vue';
import { VCircle, VGroup, VLine, VRect } from '../../../../renderer/kit/board/konva';
import { placed, unbuffered } from '../../../../renderer/kit/board/shapes';
import { computedSteady } from '../../../../renderer/kit/game/steady';
import type { InPlay } from '../../../../renderer/kit/game/open-game';
import { boutOf } from '../model/telling';
import { arc, innerRadius, outerRadius, patchOf } from './oval';
import { benchesOf, motionOf, piecesOf } from './pieces';
import type { PlannedMove } from './planned-move';
import SkaterTag from './SkaterTag.vue';
import SkaterToken from './SkaterToken.vue';
import { skatersToName } from './tags';
import { badge } from './tokens';

/** The benches, the pack and the skaters. */
const { play, events, view, plan, forModels } = defineProps<{
  play: InPlay<Derby>;
  events: Event[];
  view: ClearView;
  plan: PlannedMove | null;
  forModels: boolean;
}>();

const pieces = computedSteady(() => {
  const [bout, active] = [boutOf(play), play.asking?.question.skater ?? null];
  const named = forModels ? [...(play.view.jam?.skaters.keys() ?? [])] : skatersToName(bout, active);
  return piecesOf(bout, named, active, view, plan?.route?.steps ?? []);
});
const glides = useGlides(() => events, pieces, motionOf);
/** A star is wider than a lane, so the jammers are drawn first and hide nobody. */
const layered = computed(() =>
  [...pieces.value.entries()].sort(
    ([, a], [, b]) => Number(b.token.post === jammerPost) - Number(a.token.post === jammerPost),
  ),
);
const benches = computedSteady(() => (forModels ? [] : benchesOf(boutOf(play))));

/** D29: the pack's extent, as it would be judged if the round ended now. Without a lead or a limit, it is of no account. */
const pack = computedSteady(() => {
  const { leadJammer, outOfPlay } = presetOf(play.staticData);
  return play.view.jam && (leadJammer || outOfPlay) ? findPack(play.view.jam) : null;
});
const packLines = computed(() => {
  if (!pack.value) return [];
  const { rear, front } = pack.value;
  const line = { stroke: '#dff6ff', lineCap: 'round', ...unbuffered };
  const patch = {
    points: patchOf(rear, front, 1, lanes).flat(),
    closed: true,
    fill: 'rgb(223 246 255 / 0.1)',
  };
  const rails = [innerRadius, outerRadius].map((radius) => arc(rear - 0.5, front + 0.5, radius).flat());
  return [
    { ...line, ...patch, strokeWidth: 0.08 },
    ...rails.map((points) => ({ ...line, points, strokeWidth: 0.45 })),
  ];
});

const spotlight = {
  radius: 2.9,
  fill: 'rgb(255 248 220 / 0.28)',
  stroke: '#fff',
  strokeWidth: 0.2,
  ...unbuffered,
};
</script>

<template>
  <VGroup>
    <VGroup>
      <VRect
        v-for="{ seat, colour, at } in benches"
        :key="String(at)"
        :config="badge(seat, 0.55, { ...placed(at), fill: colour, opacity: 0.7 })"
      />
    </VGroup>
    <VLine v-for="(config, i) in packLines" :key="i" :config="config" />
    <VGroup v-for="({ at, colour, isAsked, leader, token }, i) in pieces" :key="i" :visible="!glides.has(i)">
      <VCircle
        v-if="isAsked"
        :config="{ ...placed(at, token.post === jammerPost ? 1.45 : 1), ...spotlight }"
      />
      <EdgedLine v-if="leader" :points="leader" :colour="colour" :width="0.12" :edge-width="0.24" />
    </VGroup>
    <GlidingPiece
      v-for="[i, { seat, colour, at, isAsked, token, tag }] in layered"
      :key="i"
      v-bind="placed(at)"
      :glide="glides.get(i)"
    >
      <SkaterToken v-bind="token" />
      <SkaterTag v-if="tag" v-bind="{ ...tag, seat, colour }" :lit="isAsked" />
    </GlidingPiece>
  </VGroup>
</template>
