<script setup lang="ts">
import { shortened } from '../../../../engine/words';
import type { Chart } from '../../rules/chart/chart';
import type { Point } from '../../rules/chart/geometry';
import type { Event } from '../../rules/events';
import type { State } from '../../rules/state';
import { type Box, boxAround } from '../../../../renderer/kit/board/labels';
import { berthsOf, placeBeside } from '../board/layout';
import { scaleOf } from '../board/scale';
import { paintTerrain } from '../board/terrain';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';

/** The lagoon with each crew's track, for a report. The ground is a background, which is not loaded until it is seen. */
const { chart, view, events } = defineProps<{ chart: Chart; view: State; events: Event[] }>();

const scale = scaleOf(chart);
const ground = paintTerrain(chart, 5 / scale).toDataURL('image/jpeg', 0.8);
const spelt = (point: Point) => point.map((each) => each.toFixed(1)).join(' ');

function trackOf(seat: number) {
  const track = { sailed: '', swum: '', sinkings: '' };
  let at: Point | undefined;
  for (const event of events) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'sailed' && event.path.length > 1) {
      track[event.swimming ? 'swum' : 'sailed'] += `M${event.path.map(spelt).join('L')}`;
      at = event.path.at(-1);
    } else if (event.type === 'restarted' || event.type === 'placed') at = undefined;
    else if (event.type === 'sank' && at) {
      const arm = 2.2 * scale;
      track.sinkings += `M${spelt([at[0] - arm, at[1] - arm])}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    }
  }
  return track;
}

const berths = berthsOf(chart, view, new Map());
const taken: Box[] = berths.flatMap((berth) => (berth ? [boxAround(berth.middle, 6 * scale)] : []));

const crews = view.crews.map((crew, seat) => {
  const end = berths[seat]?.middle;
  const name = shortened(crew.name, 16);
  return {
    ...trackOf(seat),
    name,
    end,
    label: end && placeBeside(chart, taken, end, { width: 3.2 * scale * name.length, height: 6 * scale }),
    colour: crewColours[crew.colour],
    emblem: emblems[crew.colour].path,
    // Crews that went the same way lie side by side.
    aside: (seat - (view.crews.length - 1) / 2) * 0.8 * scale,
  };
});
</script>

<template>
  <svg
    :viewBox="`0 0 ${chart.width} ${chart.height}`"
    role="img"
    aria-label="The lagoon, with each crew’s track"
    :style="{ padding: 0, background: `url(${ground}) 0 0 / 100% 100%` }"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <g
      v-for="({ sailed, swum, sinkings, colour, aside }, seat) in crews"
      :key="seat"
      :transform="`translate(${aside} ${aside})`"
      :stroke="colour"
      :stroke-width="scale"
      fill="none"
    >
      <path :d="sailed + sinkings" :stroke="paint.ink" :stroke-width="1.7 * scale" opacity="0.6" />
      <path :d="sailed + sinkings" />
      <path :d="swum" :stroke-dasharray="`0 ${2 * scale}`" />
    </g>
    <template v-for="({ end, label, name, colour, emblem }, seat) in crews" :key="seat">
      <g
        v-if="end && label"
        :fill="colour"
        :stroke="paint.ink"
        :stroke-width="1.2 * scale"
        paint-order="stroke"
      >
        <circle :cx="end[0]" :cy="end[1]" :r="3.2 * scale" />
        <path
          :d="emblem"
          :transform="`translate(${end[0] - 2 * scale} ${end[1] - 2 * scale}) scale(${scale / 128})`"
          :fill="paint.ink"
          stroke="none"
        />
        <text
          :x="label.x + label.width / 2"
          :y="label.y + label.height * 0.8"
          :font-size="5.5 * scale"
          font-weight="700"
          text-anchor="middle"
        >
          {{ name }}
        </text>
      </g>
    </template>
  </svg>
</template>
