import { type Chart, type Island, isOnChart } from '../../../../rules/chart/chart';
import {
  contains,
  distanceToOutline,
  nearestOf,
  type Outline,
  type Point,
} from '../../../../rules/chart/geometry';
import { cropped, cutAway, grown, simplified } from '../../../../rules/chart/outlines';
import { extentOf, grainOf, joined, largest, touch } from './shapes';

/** B3: how wide the editor makes the sand round an island, and the shallows round the sand. */
const widths = { beach: 4.5, shallows: 6.5 };
type Ring = keyof typeof widths;

export function ringRound(chart: Chart, inner: Outline, ring: Ring): Point[] {
  const grain = grainOf(chart);
  return simplified(largest(grown([inner], widths[ring] * grain)) ?? inner, 0.2 * grain);
}

/** The sand of a beach that lies beyond the plain rings of some islands, without slivers. */
export function sandBeyond(chart: Chart, sand: Outline, islands: Island[]): Point[][] {
  const grain = grainOf(chart);
  const rings = grown(
    islands.map(({ outline }) => outline),
    (widths.beach + 0.3) * grain,
  );
  return grown(grown(cutAway(sand, rings), -1.5 * grain), 1.5 * grain);
}

const isInland = ({ width, height }: Chart, [x, y]: Point) => x > 0 && y > 0 && x < width && y < height;

/** Whether a ring is as the editor made it, so that nobody's work is lost by making it again. */
export function isPlain(chart: Chart, outer: Outline, inner: Outline): boolean {
  const gaps = outer.filter((at) => isInland(chart, at)).map((at) => distanceToOutline(inner, at));
  return Math.max(...gaps) - Math.min(...gaps) < 0.4 + 0.4 * grainOf(chart);
}

/** What lies off the table is left out, because shallows are cut off at its edge. */
function surrounds(chart: Chart, outer: Outline, inner: Outline): boolean {
  const seen = inner.filter((at) => isOnChart(chart, at));
  return (
    seen.length > 0 &&
    seen.every((at) => contains(outer, at)) &&
    !outer.some((at) => isInland(chart, at) && contains(inner, at))
  );
}

/** The ring as it was if it still goes all round, or else with as much added as it needs. */
export function widened(chart: Chart, outer: Point[], inner: Outline, ring: Ring): Point[] {
  if (surrounds(chart, outer, inner)) return outer;
  return joined([outer, ringRound(chart, inner, ring)], grainOf(chart)) ?? outer;
}

const tightestRound = (chart: Chart, sand: Outline) =>
  nearestOf(
    chart.shallows.filter((shoal) => surrounds(chart, shoal, sand)),
    extentOf,
  );

/** The shallows that belong to one beach alone, and so travel with it. */
export function shallowsOf(chart: Chart, beach: number): Point[] | undefined {
  const rings = chart.beaches.map(({ outline }) => tightestRound(chart, outline));
  const own = rings[beach];
  // A beach with no ring of its own may lie across several patches, and needs them all.
  const isShared = chart.beaches.some(
    ({ outline }, i) => i !== beach && own && (rings[i] ? rings[i] === own : touch(own, outline)),
  );
  return isShared ? undefined : own;
}

export const islandsOn = (chart: Chart, beach: number): Island[] =>
  [...chart.islands, chart.temple].filter((island) => island.beach === beach);

/** Puts one patch of shallows in the place of another. With no `was` it is added, and with no `now` it goes. */
export function withShallows(chart: Chart, was: Outline | undefined, now?: Point[]): Chart {
  const strays = now?.some((at) => !isOnChart(chart, at));
  const pieces = now ? (strays ? cropped([now], chart) : [now]) : [];
  const shallows = was
    ? chart.shallows.flatMap((shoal) => (shoal === was ? pieces : [shoal]))
    : [...chart.shallows, ...pieces];
  return { ...chart, shallows };
}

/** Gives sand shallows of its own, unless it lies in some already. */
export const inShallows = (chart: Chart, sand: Outline): Chart =>
  tightestRound(chart, sand) ? chart : withShallows(chart, undefined, ringRound(chart, sand, 'shallows'));

/** Gives a beach another outline. Its shallows follow, after `carry` has brought them along. */
export function withSand(
  chart: Chart,
  index: number,
  outline: Point[],
  carry = (shoal: Point[]) => shoal,
): Chart {
  const beach = chart.beaches[index];
  if (!beach || beach.outline === outline) return chart;
  const shoal = shallowsOf(chart, index);
  const next = { ...chart, beaches: chart.beaches.with(index, { ...beach, outline }) };
  if (!shoal) return inShallows(next, outline);
  const ring = isPlain(chart, shoal, beach.outline)
    ? ringRound(chart, outline, 'shallows')
    : widened(chart, carry(shoal), outline, 'shallows');
  return withShallows(next, shoal, ring);
}
