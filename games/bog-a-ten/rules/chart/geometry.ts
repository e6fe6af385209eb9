/**
 * The little plane geometry that the rules need. It uses only the four operations and the square root,
 * which every machine rounds alike, so a stored game replays to the same state anywhere.
 */
export type Point = [x: number, y: number];
export type Outline = readonly Point[];

export function distance(a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** The point at `length` from `a`, in the direction of `b`. */
export function towards(a: Point, b: Point, length: number): Point {
  const share = length / distance(a, b);
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Positive on one side of the line through `a` and `b`, negative on the other. */
export function side(a: Point, b: Point, p: Point): number {
  return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
}

export type Edge = [Point, Point];

export const legsOf = (path: readonly Point[]): Edge[] => path.slice(1).map((to, i) => [path[i] ?? to, to]);

export const edgesOf = (outline: Outline): Edge[] => legsOf([...outline, ...outline.slice(0, 1)]);

/** An outline's edges, without those that a repeated point makes, which have no direction. */
export const sidesOf = (outline: Outline): Edge[] => edgesOf(outline).filter(([a, b]) => distance(a, b) > 0);

/** Positive or negative by the way that the outline winds. */
export const areaOf = (outline: Outline): number =>
  edgesOf(outline).reduce((area, [a, b]) => area + side([0, 0], a, b), 0) / 2;

export const hasArea = (outline: Outline): boolean => Math.abs(areaOf(outline)) >= 1;

export const lengthOf = (path: readonly Point[]): number =>
  path.reduce((sum, to, i) => (i === 0 ? 0 : sum + distance(path[i - 1] ?? to, to)), 0);

/** A point that is nearer than this to a line is on it. */
export const hair = 1e-6;

export type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;

const boxes = new WeakMap<Outline, Box>();

export function boxOf(outline: Outline): Box {
  let box = boxes.get(outline);
  if (!box) {
    const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
    box = { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
    boxes.set(outline, box);
  }
  return box;
}

/** A quick test that a leg, or a point, is nowhere near an outline. */
const isWideOf = (outline: Outline, a: Point, b = a): boolean => missesBox(boxOf(outline), a, b);

export const missesBox = (box: Box, a: Point, b: Point): boolean =>
  isBeyond(a[0], b[0], box.left, box.right) || isBeyond(a[1], b[1], box.top, box.bottom);

const isBeyond = (a: number, b: number, least: number, most: number): boolean =>
  Math.max(a, b) < least - hair || Math.min(a, b) > most + hair;

/** The line itself counts as inside, as it does in `edgesMeet`, so that no point of water touches land. */
export function contains(outline: Outline, at: Point): boolean {
  if (isWideOf(outline, at)) return false;
  const [x, y] = at;
  const above = y - hair;
  const below = y + hair;
  let inside = false;
  let a = outline.at(-1);
  for (const b of outline) {
    if (a && (a[1] >= above || b[1] >= above) && (a[1] <= below || b[1] <= below)) {
      if (distance(nearestOnEdge([a, b], at), at) < hair) return true;
      if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
    }
    a = b;
  }
  return inside;
}

/** Touching counts as meeting. */
export function edgesMeet(a: Point, b: Point, c: Point, d: Point): boolean {
  const cSide = side(a, b, c);
  const dSide = side(a, b, d);
  if (cSide * dSide > 0 || (cSide === 0 && dSide === 0)) return false;
  return side(c, d, a) * side(c, d, b) <= 0;
}

export function nearestOnEdge(edge: Edge, p: Point): Point {
  const a = edge[0];
  const dx = edge[1][0] - a[0];
  const dy = edge[1][1] - a[1];
  const along = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return [a[0] + dx * share, a[1] + dy * share];
}

/** The nearest point of the line itself, from either side of it. */
export function nearestOnOutline(outline: Outline, at: Point): Point {
  let best = at;
  let least = Infinity;
  let a = outline.at(-1);
  for (const b of outline) {
    const touch = nearestOnEdge([a ?? b, b], at);
    const away = distance(touch, at);
    if (away < least) {
      best = touch;
      least = away;
    }
    a = b;
  }
  return best;
}

export const distanceToOutline = (outline: Outline, at: Point): number =>
  distance(nearestOnOutline(outline, at), at);

export function nearestOf<T>(items: Iterable<T>, distanceTo: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const away = distanceTo(item);
    if (away < least) {
      best = item;
      least = away;
    }
  }
  return best;
}

/** How far along a path it first touches a circle, if it does. */
export function reachesCircle(path: readonly Point[], centre: Point, radius: number): number | null {
  if (path[0] && distance(path[0], centre) <= radius) return 0;
  let travelled = 0;
  for (const [a, b] of legsOf(path)) {
    const length = distance(a, b);
    if (distance(nearestOnEdge([a, b], centre), centre) <= radius) {
      const along = ((centre[0] - a[0]) * (b[0] - a[0]) + (centre[1] - a[1]) * (b[1] - a[1])) / length;
      const off = side(a, b, centre) / length;
      return travelled + along - Math.sqrt(Math.max(0, radius * radius - off * off));
    }
    travelled += length;
  }
  return null;
}

/** Cuts a path at a length. `ahead` leaves out the cut, and is empty when the whole path is covered. */
export function cut(path: readonly Point[], length: number): { covered: Point[]; ahead: Point[] } {
  let left = length;
  for (const [i, [a, b]] of legsOf(path).entries()) {
    const leg = distance(a, b);
    if (leg > left + 1e-9) {
      return { covered: [...path.slice(0, i + 1), towards(a, b, left)], ahead: path.slice(i + 1) };
    }
    left -= leg;
  }
  return { covered: [...path], ahead: [] };
}
