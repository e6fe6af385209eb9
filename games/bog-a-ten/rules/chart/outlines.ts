import { Clipper, EndType, FillRule, JoinType, type Path64, type Paths64 } from 'clipper2-ts';
import polylabel from 'polylabel';
import simplify from 'simplify-js';
import {
  hasArea,
  contains,
  distance,
  distanceToOutline,
  type Outline,
  type Point,
  sidesOf,
  towards,
} from './geometry';

/** To a tenth of a unit, and never the -0 that JSON would lose. */
export const rounded = ([x, y]: Point): Point => [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0];

/** Rounded, with no point repeated. Null if too little is left to be an outline. */
function tidied(outline: Outline): Point[] | null {
  const points = sidesOf(outline.map(rounded)).map(([from]) => from);
  return points.length < 3 ? null : points;
}

/** Clipper works in whole numbers. */
const grain = 100;

/** The ground that the outlines cover, whichever way each winds and even if it crosses itself. */
function ground(outlines: readonly Outline[]): Paths64 {
  const paths = outlines.flatMap((outline) =>
    Clipper.union(
      [outline.map(([x, y]) => ({ x: Math.round(x * grain), y: Math.round(y * grain) }))],
      FillRule.NonZero,
    ),
  );
  return outlines.length > 1 ? Clipper.union(paths, FillRule.NonZero) : paths;
}

const fromPath = (path: Path64): Point[] => path.map(({ x, y }) => [x / grain, y / grain]);

/**
 * The outlines pushed outward with round corners, joined where they then meet, and with no holes.
 * This makes beaches from islands, and shallows from beaches. A negative distance shrinks them.
 */
export function grown(outlines: readonly Outline[], by: number): Point[][] {
  const [reach, arcTolerance] = [by * grain, 0.1 * grain];
  const paths = Clipper.inflatePaths(
    ground(outlines),
    reach,
    JoinType.Round,
    EndType.Polygon,
    2,
    arcTolerance,
  );
  // A second union swallows whatever lay within a hole.
  const rims = paths.filter(Clipper.isPositive);
  const joined = rims.length < paths.length ? Clipper.union(rims, FillRule.NonZero) : rims;
  return outlinesIn(joined, Math.min(0.15, Math.abs(by) / 10));
}

/** The outer edges of Clipper's result, without holes or specks. */
const outlinesIn = (paths: Paths64, tolerance: number): Point[][] =>
  paths
    .filter(Clipper.isPositive)
    .map((path) => simplified(fromPath(path), tolerance))
    .filter(hasArea);

/** The outlines joined, and cut off at the edges of the table. */
export function cropped(
  outlines: readonly Outline[],
  { width, height }: { width: number; height: number },
): Point[][] {
  const table = ground([
    [
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ],
  ]);
  return outlinesIn(Clipper.intersect(ground(outlines), table, FillRule.NonZero), 0.05);
}

/** What is left of an outline when others are cut out of it. A cut that is wholly inside leaves no hole. */
export const cutAway = (outline: Outline, cuts: readonly Outline[]): Point[][] =>
  outlinesIn(Clipper.difference(ground([outline]), ground(cuts), FillRule.NonZero), 0.05);

/** The simplifier recurses as deep as a line is long at worst, so it is given a stretch at a time. */
const stretch = 1000;

/** With fewer points, and nowhere further from the old line than the tolerance and the rounding. */
export function simplified(outline: Outline, tolerance: number): Point[] {
  const ring = [...outline, ...outline.slice(0, 1)].map(([x, y]) => ({ x, y }));
  const kept: Point[] = [];
  for (let from = 0; from < outline.length; from += stretch) {
    const line = simplify(ring.slice(from, from + stretch + 1), tolerance, true);
    kept.push(...line.slice(0, -1).map(({ x, y }): Point => [x, y]));
  }
  return tidied(kept) ?? outline.map(rounded);
}

/** Chaikin's corner cutting. */
const eased = (outline: Outline): Point[] =>
  sidesOf(outline).flatMap(([a, b]) => [0.25, 0.75].map((share) => towards(a, b, distance(a, b) * share)));

/** With its corners rounded off. Points that add nothing are dropped, so this can be done again and again. */
export function smoothed(outline: Outline): Point[] {
  const curve = eased(eased(eased(outline)));
  return curve.length < 3 ? outline.map(rounded) : simplified(curve, 0.12);
}

/** The point furthest inside, which the centroid of a crescent is not. */
export function middleOf(outline: Outline): Point {
  const [x = 0, y = 0] = polylabel([[...outline]], 0.1);
  return rounded([x, y]);
}

/** The Lost Lagoon's stones, measured from the middle of its temple. */
const horseshoe: Point[] = [
  [-20, -3],
  [-18, 4.5],
  [-13, 10.5],
  [-5.5, 11.5],
  [0, 5.5],
  [6, 11.5],
  [13.5, 10],
  [18.5, 4],
  [19.5, -3.5],
  [16, -10.5],
];
const stoneRadius = 3.2;
const horseshoeRadius = 23.5;

/** B23: ten stones in a horseshoe round the middle, as large as the island has room for. */
export function stonesOn(outline: Outline): Point[] {
  const middle = middleOf(outline);
  const laid = (size: number) =>
    horseshoe.map(([x, y]) => rounded([middle[0] + x * size, middle[1] + y * size]));
  const fits = (size: number) =>
    laid(size).every((at) => contains(outline, at) && distanceToOutline(outline, at) >= stoneRadius * size);
  // This size fits the largest circle in the island. One that is wider than it is tall takes more.
  const safe = distanceToOutline(outline, middle) / horseshoeRadius;
  return laid([1.4, 1.3, 1.2, 1.15, 1.1, 1.05].map((more) => safe * more).find(fits) ?? safe);
}
