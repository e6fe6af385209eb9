import { standardChart } from '../../../games/bog-a-ten/rules/setup';

// Measures the lagoon by methods of its own, so that it can check the rules' geometry.

export const chart = standardChart;

export const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const lengthAlong = (path) => path.slice(1).reduce((sum, to, i) => sum + gap(path[i], to), 0);

/** By winding number. */
export function isInside(outline, [x, y]) {
  let winding = 0;
  for (let i = 0; i < outline.length; i++) {
    const a = outline[i];
    const b = outline[(i + 1) % outline.length];
    if (a[1] <= y === b[1] <= y) continue;
    const cross = (b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1]);
    if (b[1] > a[1] && cross > 0) winding += 1;
    if (b[1] < a[1] && cross < 0) winding -= 1;
  }
  return winding !== 0;
}

/** Every point of a beach is within `reach` of its first, which saves most of the winding. */
const beaches = chart.beaches.map(({ outline }) => ({
  outline,
  reach: Math.max(...outline.map((at) => gap(at, outline[0]))),
}));

export const isLand = (at) =>
  beaches.some(({ outline, reach }) => gap(at, outline[0]) <= reach && isInside(outline, at));

export const isOnMap = ([x, y]) => x >= 0 && x <= 305 && y >= 0 && y <= 183;

export function terrainAt(at) {
  if ([...chart.islands, chart.temple].some(({ outline }) => isInside(outline, at))) return 'island';
  if (isLand(at)) return 'beach';
  return chart.shallows.some((outline) => isInside(outline, at)) ? 'shallows' : 'deep';
}

/** Points along a path, no more than `step` apart. */
export function pointsAlong(path, step = 0.2) {
  const legs = path.slice(1).flatMap((b, i) => {
    const a = path[i];
    const count = Math.ceil(gap(a, b) / step);
    return Array.from({ length: count }, (_, n) => a.map((from, k) => from + ((b[k] - from) * n) / count));
  });
  return [...legs, path.at(-1)];
}

export const pointsRound = (outline) => pointsAlong([...outline, outline[0]]);

/** The middle of a ring of terrain, on the way from an island's centre to the east edge of the map. */
export function eastOf({ centre }, terrain) {
  const line = pointsAlong([centre, [305, centre[1]]]);
  const first = line.findIndex((at) => terrainAt(at) === terrain);
  const last = line.findIndex((at, i) => i > first && terrainAt(at) !== terrain);
  return line[Math.floor((first + last) / 2)];
}

const sharing = ({ beach }) => chart.islands.filter((island) => island.beach === beach).length;
const islandsWhere = (test) => [...chart.islands.keys()].filter((id) => test(chart.islands[id]));

export const sparIslands = islandsWhere((island) => sharing(island) > 1);
export const loneIslands = islandsWhere((island) => sharing(island) === 1);

/** The island that `spots` lie on and around. */
export const cay = loneIslands.at(-1);

/** A point some way north of the middle of the exit, in open deep water. */
export const northOfExit = (distance) => [chart.exit[0], chart.exit[1] - distance];

export const spots = {
  deep: northOfExit(70),
  shallows: eastOf(chart.islands[cay], 'shallows'),
  beach: eastOf(chart.islands[cay], 'beach'),
  island: chart.islands[cay].centre,
  'temple beach': eastOf(chart.temple, 'beach'),
};

export const stone = (number) => chart.temple.stones[number - 1];
