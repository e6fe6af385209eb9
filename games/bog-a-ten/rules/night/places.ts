import { sum } from '../../../../engine/lists';
import { beachAt, type Chart, depthAt, exitRadius, isOnChart } from '../chart/chart';
import { distance, type Point } from '../chart/geometry';
import { Pilot } from '../chart/pilot';

/* Where a twist puts things. It goes by the chart alone, so that one lagoon always has them in the same places. */

/** Beside a table of 305 by 183. */
export const sizeOf = ({ width, height }: Chart): number => Math.max(width / 305, height / 183);

const [across, down] = [24, 14];

function gridOn(chart: Chart, inset: number): Point[] {
  const along = (side: number, step: number, steps: number) =>
    Math.round(inset + ((side - 2 * inset) * step) / steps);
  return Array.from({ length: (across + 1) * (down + 1) }, (_, i): Point => [
    along(chart.width, i % (across + 1), across),
    along(chart.height, Math.floor(i / (across + 1)), down),
  ]);
}

/** Whether a launch can sail there. */
export const isNavigable = (chart: Chart, at: Point): boolean =>
  isOnChart(chart, at) && beachAt(chart, at) === null && Pilot.of(chart).toPoint(chart.exit, at) !== null;

/** The cheapest place that a launch can sail to, and in deep water if any is. */
function bestPlace(chart: Chart, inset: number, costOf: (at: Point) => number): Point {
  const inShallows = chart.width + chart.height;
  const places = gridOn(chart, inset)
    .map((at) => ({ at, cost: costOf(at) + (depthAt(chart, at) === 'deep' ? 0 : inShallows) }))
    .sort((a, b) => a.cost - b.cost);
  return places.find(({ at }) => isNavigable(chart, at))?.at ?? chart.exit;
}

const crowding = (at: Point, others: Point[], room: number): number =>
  sum(others.map((other) => Math.max(0, room - distance(at, other))));

/** The crews come to the temple with the first exit in mind, so the second must be much nearer to be worth going round for. */
const nearness = 0.5;

/** B56: on the other side of the temple from the first exit. */
export function placeForExit(chart: Chart): Point {
  const { exit, temple, starts } = chart;
  const way = nearness * distance(exit, temple.centre);
  return bestPlace(chart, exitRadius + 4 * sizeOf(chart), (at) => {
    const astray = Math.abs(distance(at, temple.centre) - way);
    return 2 * astray - distance(at, exit) + 20 * crowding(at, starts, 2 * exitRadius);
  });
}

/** B59: beyond anyone's first move, about as near to each start mark as to another, and clear of other wrecks. */
export function placeForWreck(chart: Chart, others: Point[]): Point {
  const size = sizeOf(chart);
  return bestPlace(chart, 14 * size, (at) => {
    const ways = chart.starts.map((mark) => distance(mark, at));
    const [nearest, mean] = [Math.min(...ways), sum(ways) / ways.length];
    const crowded = crowding(at, others, 40 * size) + crowding(at, [chart.exit], 25 * size);
    return mean - 0.7 * nearest + 3 * Math.max(0, 42 * size - nearest) + 4 * crowded;
  });
}
