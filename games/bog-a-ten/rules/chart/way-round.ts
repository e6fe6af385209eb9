import { sumOf } from '../../../../engine/lists';
import { type Chart, depthAt, exitRadius, type Island } from './chart';
import { cut, distance, lengthOf, nearestOf, type Point, reachesCircle } from './geometry';
import { Pilot } from './pilot';

/** B7, B22. */
const [soundRange, islandsSearched] = [30, 2];

/* These were fitted to simulated games of six novices, in which one turn costs a seat from a seventh to a half of its wins. */

/** What a move that ends in deep water costs, in turns. */
const deepRisk = 0.25;

/** Some launches are slower by the time that they make for the exit. */
const battered = { share: 0.2, range: 22 };

/** B3: start marks are fair if they differ by no more than half a turn. The rest allows for rounding. */
export const fairSpread = 0.501;

/** B3: the sails to the two nearest islands, the temple and the exit. A launch leaves from where it landed. */
function wayRound(chart: Chart, mark: Point): Point[][] | null {
  const pilot = Pilot.of(chart);
  const sails: Point[][] = [];
  const visited: Island[] = [];
  let at = mark;
  function visit(island: Island): boolean {
    const isOnSpar = island.beach === visited.at(-1)?.beach;
    visited.push(island);
    if (isOnSpar) return true;
    const route = chart.beaches[island.beach] && pilot.toBeach(at, island.beach);
    if (!route) return false;
    sails.push(route);
    at = route.at(-1) ?? at;
    return true;
  }
  while (visited.length < islandsSearched) {
    const next = nearestOf(
      chart.islands.filter((island) => !visited.includes(island)),
      ({ beach, centre }) => (beach === visited.at(-1)?.beach ? 0 : distance(at, centre)),
    );
    if (!next) break;
    if (!visit(next)) return null;
  }
  const out = visit(chart.temple) && pilot.toPoint(at, chart.exit);
  if (!out) return null;
  return [...sails, cut(out, reachesCircle(out, chart.exit, exitRadius) ?? 0).covered];
}

function turnsFor(chart: Chart, sail: Point[], range: number): number {
  const moves = Math.max(1, Math.ceil(lengthOf(sail) / range));
  const stops = Array.from({ length: moves - 1 }, (_, i) => cut(sail, (i + 1) * range).covered.at(-1));
  return moves + deepRisk * stops.filter((at) => at && depthAt(chart, at) === 'deep').length;
}

/**
 * B3: how good a start mark is. It is the turns of sailing on the whole way round, since the turns on land are the
 * same for everyone. Null if there is no way round.
 */
export function turnsRound(chart: Chart, mark: Point): number | null {
  const sails = wayRound(chart, mark);
  const out = sails?.pop();
  if (!sails || !out) return null;
  const turns =
    sumOf(sails, (sail) => turnsFor(chart, sail, soundRange)) +
    (1 - battered.share) * turnsFor(chart, out, soundRange) +
    battered.share * turnsFor(chart, out, battered.range);
  // Equal marks must compare as equal, whatever the order of their sums.
  return Math.round(turns * 100) / 100;
}
