import { seeded } from '../../../../../../engine/random';
import type { Refusal } from '../../../../../../engine/refusal';
import { beachAt, type Chart, depthAt, exitRadius } from '../../../../rules/chart/chart';
import {
  distance,
  distanceToOutline,
  lengthOf,
  nearestOf,
  type Point,
} from '../../../../rules/chart/geometry';
import { landProblems } from '../../../../rules/chart/land-problems';
import { rounded } from '../../../../rules/chart/outlines';
import { Pilot } from '../../../../rules/chart/pilot';
import { startDistances } from '../../../../rules/chart/problems';
import { placeStarts } from '../../../../rules/lagoons/marks';
import { refuse } from '../../../../rules/refusals';
import { grainOf } from './shapes';

function openWater(chart: Chart): Point[] {
  const grain = grainOf(chart);
  const places: Point[] = [];
  for (let y = 6 * grain; y < chart.height - 5 * grain; y += 6 * grain)
    for (let x = 6 * grain; x < chart.width - 5 * grain; x += 6 * grain) places.push(rounded([x, y]));
  return places.filter(
    (at) =>
      depthAt(chart, at) === 'deep' &&
      beachAt(chart, at) === null &&
      distance(at, chart.exit) > exitRadius + 5 * grain &&
      chart.shallows.every((shoal) => distanceToOutline(shoal, at) > 2 * grain),
  );
}

/** Each is as far as it can be from those before it. `room` is how far that is for the last. */
function scattered(places: Point[], count: number): { marks: Point[]; room: number } {
  const marks = places.slice(0, 1);
  const roomAt = (at: Point) => Math.min(...marks.map((mark) => distance(mark, at)));
  let room = 0;
  while (marks.length < count) {
    const at = nearestOf(places, (each) => -roomAt(each));
    if (!at) break;
    room = roomAt(at);
    marks.push(at);
  }
  return { marks, room };
}

/** Marks that are equally far from the temple, which is all that B3 asks. */
function equidistant(chart: Chart): Point[] | undefined {
  const places = openWater(chart);
  const distances = startDistances({ ...chart, starts: places });
  const choices = [15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 100].map((step) => {
    const wanted = step * grainOf(chart);
    return scattered(
      places.filter((_, i) => Math.abs((distances[i] ?? 0) / wanted - 1) <= 0.045),
      chart.starts.length,
    );
  });
  return nearestOf(
    choices.filter(({ room }) => room > 0),
    ({ room }) => -room,
  )?.marks;
}

/** Tries first for marks that are also fair for the islands and the exit, which not every lagoon allows. */
export function spreadStarts(chart: Chart): Chart | Refusal {
  const broken = landProblems(chart).find(({ blocks }) => blocks);
  if (broken) return refuse('landBroken', broken.text);
  const canRoute = startDistances({ ...chart, starts: openWater(chart).slice(0, 8) }).some(
    (sail) => sail !== null,
  );
  const starts =
    canRoute &&
    (placeStarts(chart, { scale: grainOf(chart), random: seeded('marks') }) ?? equidistant(chart));
  return starts ? { ...chart, starts } : refuse('noFairMarks');
}

/** The marks' distances during a drag, from the routes that are known already. None are known round moving land. */
export function distancesDuringDrag(
  dragged: Chart,
  chart: Chart,
  settled: (number | null)[],
): (number | null)[] {
  if (dragged.beaches !== chart.beaches || settled.every((sail) => sail === null)) return [];
  return dragged.starts.map((at, i) => {
    if (at === chart.starts[i]) return settled[i] ?? null;
    const route = beachAt(chart, at) === null && Pilot.of(chart).toBeach(at, chart.temple.beach);
    return route ? lengthOf(route) : null;
  });
}
