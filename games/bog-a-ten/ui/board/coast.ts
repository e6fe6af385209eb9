import type { Random } from '../../../../engine/random';
import type { Chart } from '../../rules/chart/chart';
import { contains, distance, edgesOf, type Outline, type Point, towards } from '../../rules/chart/geometry';
import { curve } from '../../../../renderer/kit/board/brush';
import { clamp } from './scale';

/** A curve cuts a corner from the middle of each edge, so long edges are pinned to keep the paint where the rules have the coast. */
export const coastOf = (outline: Outline): Path2D =>
  curve(
    edgesOf(outline).flatMap(([a, b]) =>
      distance(a, b) > 7 ? [a, towards(a, b, 3), towards(b, a, 3)] : [a],
    ),
  );

/** Without detail that is finer than `gap`. */
export function thinned(outline: Outline, gap: number): Point[] {
  const kept: Point[] = [];
  for (const at of outline) {
    const last = kept.at(-1);
    if (!last || distance(last, at) > gap) kept.push(at);
  }
  return kept;
}

/** Points strewn within an outline, from the back to the front. */
export function scatter(
  { width, height }: Chart,
  outline: Outline,
  perUnit: number,
  random: Random,
): Point[] {
  const [xs, ys] = [outline.map(([x]) => clamp(x, 0, width)), outline.map(([, y]) => clamp(y, 0, height))];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const length = Math.min((right - left) * (bottom - top) * perUnit, 5000);
  return Array.from({ length }, (): Point => [random.between(left, right), random.between(top, bottom)])
    .filter((point) => contains(outline, point))
    .sort((a, b) => a[1] - b[1]);
}
