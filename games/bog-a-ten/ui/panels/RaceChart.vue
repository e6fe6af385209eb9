<script setup lang="ts">
import { computed } from 'vue';
import type { Outcome } from '../../../../engine/game';
import type { Lap } from '../../rules/epilogue/lead';
import type { State } from '../../rules/state';
import { briefNames } from '../../../../renderer/kit/board/brief-names';
import { dashes } from '../../../../renderer/kit/widgets/dashes';
import { crewColours } from '../model/look';

/**
 * Each crew's line climbs towards the exit, and runs on to its place in the result. The bar along the top is the
 * leader's colour. It has no style sheet, and its lettering is that of the text round it, so a report can hold it too.
 */
const { laps, view, outcome } = defineProps<{ laps: Lap[]; view: State; outcome: Outcome }>();

/** The crews' colours need a dark ground, in high contrast and on paper too. */
const ground = { padding: '0.3em', borderRadius: '0.4em', background: '#10222a', color: '#f2ecdc' };
const mostLines = 8;
/** In ems. */
const [rowHeight, foot] = [1, 1.2];
/** In hundredths of the plot. */
const plot = { top: 8, bottom: 98, finish: 92 };

const ranked = computed(() =>
  view.crews
    .map((crew, seat) => ({ crew, seat, place: outcome.places[seat] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .slice(0, mostLines),
);
const height = computed(() => Math.max(6, ranked.value.length) * rowHeight);
const lastTurn = computed(() => laps.at(-1)?.turn ?? 0);
const x = (turn: number) => (plot.finish * turn) / Math.max(1, lastTurn.value);

const lines = computed(() => {
  // A swimmer's line stays on the floor, so that it does not flatten the others.
  const furthest = 1.1 * Math.max(1, ...(laps[0]?.toGo ?? []).map((turns) => turns ?? 0));
  const y = (turns: number) => plot.top + (plot.bottom - plot.top) * Math.min(1, turns / furthest);
  const names = briefNames(
    view.crews.map(({ name }) => name),
    11,
  );
  return ranked.value.map(({ crew, seat, place }, row) => {
    const middle = (row + 0.5) / ranked.value.length;
    const points = laps.flatMap(({ turn, toGo }) => {
      const turns = toGo[seat] ?? null;
      return turns === null ? [] : `${x(turn).toFixed(1)},${y(turns).toFixed(1)}`;
    });
    const isStillIn = (laps.at(-1)?.toGo[seat] ?? null) !== null;
    return {
      ...{ seat, label: `${place} ${names[seat]}`, colour: crewColours[crew.colour] },
      ...{ points: points.join(' '), dash: dashes[row], width: outcome.winners.includes(seat) ? 0.2 : 0.09 },
      toLabel: isStillIn ? `${points.at(-1)} 100,${100 * middle}` : '',
      baseline: `${middle * height.value + 0.35}em`,
    };
  });
});

const leads = computed(() =>
  laps.flatMap(({ turn, leader }, i) => {
    const [crew, from] = [view.crews[leader ?? -1], x(laps[i - 1]?.turn ?? 0)];
    return crew ? { x: from, width: x(turn) - from, fill: crewColours[crew.colour] } : [];
  }),
);
</script>

<template>
  <svg
    class="race-chart"
    width="100%"
    :style="{ ...ground, height: `${height + foot + 0.6}em` }"
    role="img"
    aria-label="How near each crew was to escaping, turn by turn"
    fill="currentColor"
  >
    <svg
      width="68%"
      :height="`${height}em`"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      fill="none"
      aria-hidden="true"
    >
      <rect :width="plot.finish" height="100" fill="currentColor" opacity="0.07" />
      <rect v-for="(lead, i) in leads" :key="i" v-bind="lead" height="4" shape-rendering="crispEdges" />
      <g v-for="line in lines.toReversed()" :key="line.seat" :stroke="line.colour" stroke-linejoin="round">
        <polyline
          :points="line.points"
          :stroke-width="`${line.width}em`"
          :stroke-dasharray="line.dash"
          vector-effect="non-scaling-stroke"
        />
        <polyline :points="line.toLabel" stroke-width="0.04em" vector-effect="non-scaling-stroke" />
      </g>
    </svg>
    <text
      v-for="line in lines"
      :key="line.seat"
      x="69%"
      :y="line.baseline"
      :fill="line.colour"
      font-weight="700"
    >
      {{ line.label }}
    </text>
    <text :y="`${height + 0.95}em`">Start</text>
    <text :x="`${0.68 * plot.finish}%`" :y="`${height + 0.95}em`" text-anchor="end">Turn {{ lastTurn }}</text>
  </svg>
</template>
