import { clamp } from '@vueuse/core';
import type { Point } from './paint';
import type { Rectangle, Size } from './viewport';

export interface Box extends Rectangle {
  /** How many times worse than usual it is to cover this. */
  weight?: number;
}

export const boxAround = ([x, y]: Point, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** Of some places for a label, best first, the one that stays on the board and covers least. It is added to `taken`. */
export function claimPlace(board: Size, taken: Box[], [first, ...rest]: [Box, ...Box[]], weight = 1): Box {
  const whole = { x: 0, y: 0, width: board.width, height: board.height };
  const area = first.width * first.height;
  const rankCost = (rank: number) => (rank * area) / 300;
  const cost = (box: Box, rank: number) =>
    taken.reduce(
      (sum, other) => sum + overlap(box, other) * (other.weight ?? 1),
      3 * (area - overlap(box, whole)) + rankCost(rank),
    );
  let [best, least] = [first, cost(first, 0)];
  for (const [i, box] of rest.entries()) {
    if (rankCost(i + 1) >= least) break;
    const own = cost(box, i + 1);
    if (own < least) [best, least] = [box, own];
  }
  taken.push({ ...best, weight });
  return best;
}

/** The point of a box that is nearest to another point. */
export const nearestIn = ({ x, y, width, height }: Box, to: Point): Point => [
  clamp(to[0], x, x + width),
  clamp(to[1], y, y + height),
];
