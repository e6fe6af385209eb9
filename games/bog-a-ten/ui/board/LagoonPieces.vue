<script setup lang="ts">
import octopus from 'game-icon:octopus';
import { computed } from 'vue';
import type { BogATen } from '../../rules';
import type { Chart } from '../../rules/chart/chart';
import { legsOf } from '../../rules/chart/geometry';
import type { Event } from '../../rules/events';
import type { ClearView } from '../../../../renderer/kit/board/clear-view';
import EdgedLine from '../../../../renderer/kit/board/EdgedLine.vue';
import { useGlides } from '../../../../renderer/kit/board/glides';
import GlidingPiece from '../../../../renderer/kit/board/GlidingPiece.vue';
import { VCircle, VGroup, VLine, VShape } from '../../../../renderer/kit/board/konva';
import { icon, placed } from '../../../../renderer/kit/board/shapes';
import { computedSteadyList } from '../../../../renderer/kit/game/steady';
import type { InPlay } from '../../../../renderer/kit/game/open-game';
import { crewColours } from '../model/look';
import CreatureToken from './CreatureToken.vue';
import CrewTag from './CrewTag.vue';
import LaunchToken from './LaunchToken.vue';
import { bearing } from './layout';
import PawnToken from './PawnToken.vue';
import { motionOf, piecesOf } from './pieces';
import { scaleOf } from './scale';
import { clashArrow, courseLine, gunRing, halo } from './tokens';

/** The crews and creatures: first what lies on the water, then the launches, and over them men, names and creatures. */
const { chart, play, events, view } = defineProps<{
  chart: Chart;
  play: InPlay<BogATen>;
  events: Event[];
  view: ClearView;
}>();
const scale = scaleOf(chart);
const sized = { scaleX: scale, scaleY: scale };

/** The state does not say which way a launch points, so that is remembered from the way that it last sailed. */
const headings = computed<Map<number, number>>((before) => {
  const now = new Map(before);
  for (const event of events) {
    const leg = event.type === 'sailed' && event.length > 0 && legsOf(event.path).at(-1);
    if (leg) now.set(event.seat, bearing(...leg));
  }
  return now;
});
const bySeat = computedSteadyList(() => piecesOf(chart, play, headings.value, view));
const pieces = computed(() => bySeat.value.filter((piece) => piece !== null));
const afloat = computed(() => pieces.value.filter(({ hull }) => hull));
const glides = useGlides(
  () => events,
  bySeat,
  (...moved) => motionOf(chart, ...moved),
);
const sailing = (seat: number) => (glides.get(seat)?.sailing ? glides.get(seat) : undefined);
const lookOf = (seat: number) => [bySeat.value[seat], glides.get(seat)];
</script>

<template>
  <VGroup>
    <VGroup
      v-for="{ seat, colour, middle, course, gun, arrowTip, leader, ...crew } in pieces"
      :key="seat"
      v-memo="lookOf(seat)"
    >
      <VLine v-if="course" :config="courseLine(course, crewColours[colour], scale)" />
      <VCircle v-if="gun" :config="gunRing(gun, crewColours[colour], scale)" />
      <VLine
        v-for="(config, i) in arrowTip ? clashArrow(middle, arrowTip, crewColours[colour], scale) : []"
        :key="i"
        :config="config"
      />
      <VGroup :visible="!glides.has(seat)">
        <VShape v-if="crew.isVictim" :config="icon(octopus, 44 * scale, 'rgb(150 72 190 / 0.85)', middle)" />
        <VCircle v-if="crew.isAwaited" :config="{ ...placed(middle, scale), ...halo(crew.pawn !== null) }" />
        <EdgedLine
          v-if="leader"
          :points="leader"
          :colour="crewColours[colour]"
          :width="0.7 * scale"
          :edge-width="1.4 * scale"
          cap="butt"
        />
      </VGroup>
    </VGroup>
    <GlidingPiece
      v-for="{ seat, colour, bow, heading, steams } in afloat"
      :key="seat"
      v-memo="lookOf(seat)"
      v-bind="placed(bow, scale)"
      :glide="sailing(seat)"
      turns
    >
      <LaunchToken :colour="colour" :heading="(heading * 180) / Math.PI" :steams="steams" />
    </GlidingPiece>
    <GlidingPiece
      v-for="{ seat, colour, pawn, swimming, tag, creatures } in pieces"
      :key="seat"
      v-memo="lookOf(seat)"
      :glide="glides.get(seat)"
    >
      <!-- The men step ashore only when the launch has arrived. -->
      <PawnToken
        v-if="pawn && !sailing(seat)"
        v-bind="placed(pawn, scale)"
        :colour="colour"
        :swimming="swimming"
      />
      <CrewTag v-bind="{ ...tag, ...sized }" :colour="colour" />
      <CreatureToken
        v-for="{ creature, picture, count, at } in creatures"
        :key="creature"
        v-bind="{ picture, count, ...placed(at, scale) }"
        :prey="colour"
      />
    </GlidingPiece>
  </VGroup>
</template>
