import { sumOf } from '../../../../engine/lists';
import { beachAt, type Chart, depthAt, exitRadius } from '../chart/chart';
import { contains, distance, nearestOf, type Point } from '../chart/geometry';
import { grown, rounded, simplified } from '../chart/outlines';
import { fairSpread, turnsRound } from '../chart/way-round';
import { maxCrews } from '../entrants';

/** Places are tried so far apart, on a scale of 1. The finer grid is for a lagoon with little room. */
const grids = [11, 5];

/** The closest match is wanted, in turns, so long as it leaves the first two marks and the last so much room. */
const standards = [
  { spread: 0.06, first: 80, last: 10 },
  { spread: 0.26, first: 80, last: 10 },
  { spread: 0.26, first: 0, last: 0 },
  { spread: fairSpread, first: 0, last: 0 },
];

/** Places that take so many turns more than the best would only make the game longer. */
const longestDetour = 3;

function openWater(chart: Chart, scale: number, grid: number): Point[] {
  const tooShallow = grown(
    chart.shallows.map((shoal) => simplified(shoal, 0.7 * scale)),
    3 * scale,
  );
  const [step, edge] = [grid * scale, 7 * scale];
  const places: Point[] = [];
  for (let y = edge; y <= chart.height - edge; y += step)
    for (let x = edge; x <= chart.width - edge; x += step) places.push(rounded([x, y]));
  return places.filter(
    (at) =>
      distance(at, chart.exit) > exitRadius + 10 * scale &&
      !tooShallow.some((shoal) => contains(shoal, at)) &&
      depthAt(chart, at) === 'deep' &&
      beachAt(chart, at) === null,
  );
}

/** Each mark is as far as it can be from those before it. `room` is how far that is, from the second on. */
function scattered(places: Point[]): { marks: Point[]; room: number[] } {
  const marks: Point[] = [];
  const room: number[] = [];
  const roomAt = (at: Point) => Math.min(...marks.map((mark) => distance(mark, at)));
  let next = nearestOf(places, (at) => -distance(at, places[0] ?? at));
  while (next && marks.length < maxCrews) {
    if (marks.length > 0) room.push(roomAt(next));
    marks.push(next);
    next = nearestOf(places, (at) => -roomAt(at));
  }
  return { marks, room };
}

/**
 * B3: eight marks that are level on the whole way round, in an order that spreads any number of crews. `scale` is the
 * size of the lagoon's features. Null if it has too little open water.
 */
export function fairStarts(chart: Chart, scale: number): Point[] | null {
  for (const grid of grids) {
    const judged = openWater(chart, scale, grid).flatMap((at) => {
      const turns = turnsRound(chart, at);
      return turns === null ? [] : { at, turns };
    });
    const levels = [...new Set(judged.map(({ turns }) => turns))];
    const longest = Math.min(...levels) + longestDetour;
    for (const { spread, first, last } of standards) {
      const choices = levels
        .filter((level) => level <= longest || first === 0)
        .map((level) => judged.filter(({ turns }) => turns >= level && turns - level <= spread))
        .filter(({ length }) => length >= maxCrews)
        .map((peers) => scattered(peers.map(({ at }) => at)))
        .filter(({ room }) => Math.max(...room) >= first * scale && Math.min(...room) >= last * scale);
      const best = nearestOf(choices, ({ room }) => -sumOf(room, Math.sqrt));
      if (best) return best.marks;
    }
  }
  return null;
}
