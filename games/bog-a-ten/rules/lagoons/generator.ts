import { type Random, seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import type { Chart, Island } from '../chart/chart';
import { areaOf, distance, lengthOf, nearestOnOutline, type Point, towards } from '../chart/geometry';
import { cropped, grown, middleOf, simplified, stonesOn } from '../chart/outlines';
import { Pilot } from '../chart/pilot';
import { flawsOf } from '../chart/problems';
import { Coasts, largestOf } from './coasts';
import { fairStarts } from './fair-starts';
import { anywhere, type Context, layOut, type Site, siteAt } from './layout';
import { placeExit, sketchStarts } from './marks';
import { nameBeach, nameIslands, nameLagoon } from './names';

/** B2. */
export const lagoonSizes = {
  table: { name: 'Full table', width: 305, height: 183, unit: 'cm' },
  a3: { name: 'A3 sheet', width: 420, height: 297, unit: 'mm' },
  small: { name: 'Small table', width: 183, height: 122, unit: 'cm' },
} as const satisfies Record<string, Pick<Chart, 'name' | 'width' | 'height' | 'unit'>>;
export type LagoonSize = keyof typeof lagoonSizes;

function islandOn({ outline: rough }: Site, name: string, beach: number, { scale }: Context): Island {
  const outline = largestOf(grown(grown([rough], -1.5 * scale), 1.5 * scale));
  return { name, beach, centre: middleOf(outline), outline };
}

/** B2: one beach round all the islands, with a spar from each to the next. */
function sandRound(islands: Island[], { coasts, scale }: Context): Point[] {
  const spars = islands.slice(1).map((to, i) => {
    const from = assertDefined(islands[i], 'the island before');
    const inland = (island: Island, other: Island) =>
      towards(nearestOnOutline(island.outline, other.centre), island.centre, 3 * scale);
    return coasts.bar(inland(from, to), inland(to, from), 1.8 * scale);
  });
  const sand = coasts.ringed([...islands.map(({ outline }) => outline), ...spars], 3.6, 5.6, 28);
  // Drawing it wide and shrinking it silts up creeks that are too narrow to sail in.
  return largestOf(grown(sand, -1.2 * scale));
}

function strayShoals(context: Context, land: Point[]): Point[][] {
  const { random, coasts, scale } = context;
  const shoals: Point[][] = [];
  const wanted = 1 + random.below(4);
  for (let i = 0; i < 30 && shoals.length < wanted; i++) {
    const at = anywhere(context, 14 * scale);
    if ([...land, ...shoals.flat()].some((point) => distance(point, at) < 24 * scale)) continue;
    const build = { stretch: random.between(1.5, 4), bend: random.between(0, 0.8), rough: 0.25, bay: 0 };
    shoals.push(siteAt(coasts.shape(random.between(5, 11) * scale, build), at).outline);
  }
  return shoals;
}

function shallowsRound(beaches: Point[][], context: Context): Point[][] {
  const { coasts, random, scale } = context;
  const rings = beaches.flatMap((beach) =>
    coasts.ringed([simplified(beach, 0.7 * scale)], 3.5, random.between(6.5, 10), 48),
  );
  const strays = strayShoals(context, beaches.flat());
  // Shoals that nearly meet are joined, since a sliver of deep water would be too thin to aim at.
  const joined = grown(grown([...rings, ...strays], 3 * scale), -2.5 * scale);
  return cropped(joined, context).filter((shoal) => areaOf(shoal) > 30 * scale * scale);
}

/** Whether the marks' sails to the temple are within a tenth of one another. */
function ringsTemple(chart: Chart): boolean {
  const sails = chart.starts.map((at) => lengthOf(Pilot.of(chart).toBeach(at, chart.temple.beach) ?? []));
  return Math.max(...sails) <= 1.1 * Math.min(...sails);
}

/** Null when the random lagoon is cramped or lopsided. */
function attempt(random: Random, size: LagoonSize, name: string): Chart | null {
  const { width, height, unit } = lagoonSizes[size];
  const scale = Math.sqrt((width * height) / (lagoonSizes.table.width * lagoonSizes.table.height));
  const context: Context = { width, height, scale, random, coasts: new Coasts(random, scale) };
  const layout = layOut(context);
  if (!layout) return null;

  const names = nameIslands(random);
  const groups = layout.groups.map((sites, beach) =>
    sites.map((site) => islandOn(site, assertDefined(names.pop(), 'a name'), beach, context)),
  );
  const temple = islandOn(layout.temple, 'the Temple', groups.length, context);
  const beaches = [
    ...groups.map((islands) => ({
      name: nameBeach(assertDefined(islands[0], 'an island').name, islands.length > 1, random),
      outline: sandRound(islands, context),
    })),
    { name: 'Temple Shore', outline: sandRound([temple], context) },
  ];
  const shallows = shallowsRound(
    beaches.map(({ outline }) => outline),
    context,
  );
  const exit = placeExit(context, shallows, temple.centre);
  if (!exit) return null;

  const unmarked: Chart = {
    name,
    unit,
    width,
    height,
    shallows,
    beaches,
    islands: groups.flat(),
    temple: { ...temple, stones: stonesOn(temple.outline) },
    exit,
    starts: [],
  };
  const starts = sketchStarts(unmarked, context);
  const sketch = starts && { ...unmarked, starts };
  if (!sketch || flawsOf(sketch).length > 0 || !ringsTemple(sketch)) return null;
  return { ...sketch, starts: fairStarts(sketch, scale) ?? starts };
}

/** Far more than any seed needs. */
const mostAttempts = 500;

const randomFor = (seed: string, size: LagoonSize) => seeded('lagoon', size, seed);

/** What `generateLagoon` calls it. */
export const nameOfGenerated = (seed: string, size: LagoonSize = 'table'): string =>
  nameLagoon(randomFor(seed, size));

/** A fair lagoon with no problems, the same for the same seed and size. */
export function generateLagoon(seed: string, size: LagoonSize = 'table'): Chart {
  const random = randomFor(seed, size);
  const name = nameLagoon(random);
  let chart: Chart | null = null;
  for (let i = 0; !chart && i < mostAttempts; i++) chart = attempt(random, size, name);
  return assertDefined(chart, `a lagoon from the seed "${seed}"`);
}
