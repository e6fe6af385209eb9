import type { Chart } from '../../../../rules/chart/chart';
import {
  areaOf,
  contains,
  distance,
  edgesMeet,
  edgesOf,
  hasArea,
  legsOf,
  lengthOf,
  nearestOf,
  type Outline,
  type Point,
} from '../../../../rules/chart/geometry';
import { grown, rounded, simplified } from '../../../../rules/chart/outlines';

export type Size = Pick<Chart, 'width' | 'height'>;

/** How large features are: 1 on a table of 305 by 183. A long thin table goes by its shorter side. */
export const grainOf = ({ width, height }: Size): number =>
  Math.min(Math.sqrt((width * height) / (305 * 183)), Math.min(width, height) / 150);

export const extentOf = (outline: Outline): number => Math.abs(areaOf(outline));

export const largest = (outlines: Point[][]): Point[] | undefined =>
  nearestOf(outlines, (outline) => -extentOf(outline));

export const plus = ([x, y]: Point, [dx, dy]: Point): Point => rounded([x + dx, y + dy]);

export const shifted = (outline: Outline, by: Point): Point[] => outline.map((at) => plus(at, by));

export const onTable = ({ width, height }: Size, [x, y]: Point): Point =>
  rounded([Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))]);

export function touch(a: Outline, b: Outline): boolean {
  if (a.some((at) => contains(b, at)) || b.some((at) => contains(a, at))) return true;
  const edges = edgesOf(b);
  return edgesOf(a).some((edge) => edges.some((other) => edgesMeet(...edge, ...other)));
}

/** One outline round several that touch, with the narrow gaps between them filled. */
export const joined = (outlines: Outline[], grain: number): Point[] | undefined =>
  largest(grown(grown(outlines, 1.5 * grain), -1.5 * grain));

/** A strip along a line. Each leg is given a sliver of area, since only areas can be grown. */
export function strip(line: readonly Point[], width: number): Point[] | undefined {
  const slivers = legsOf(line).flatMap(([a, b]): Outline[] => [
    [a, b, [b[0] + 0.2, b[1]]],
    [a, b, [b[0], b[1] + 0.2]],
  ]);
  const outline = largest(grown(slivers, width / 2));
  return outline && simplified(outline, width / 20);
}

/** Whether a stroke goes from one place to another, and not round something. */
export function isLine(stroke: readonly Point[]): boolean {
  const [first, last] = [stroke[0], stroke.at(-1)];
  return !!first && !!last && distance(first, last) > 0.7 * lengthOf(stroke);
}

/** A freehand loop, without the hand's tremor or the knot where it overshot its start. */
export function loop(stroke: readonly Point[], tremor: number): Point[] | undefined {
  if (stroke.length < 3) return undefined;
  const outline = largest(grown(grown([stroke], -tremor), tremor));
  return outline && hasArea(outline) ? simplified(outline, tremor) : undefined;
}
