import Flatbush from 'flatbush';
import { assertDefined } from '../../../../engine/refusal';
import { type Edge, edgesMeet, type Outline, type Point, side, sidesOf } from './geometry';

interface Crossing {
  at: Point;
  /** The edge of the first of the two outlines. */
  edge: Edge;
}

/** Where two outlines meet, or where one meets itself. Both are places in the list that was searched. */
export type Crossings = (first: number, second: number) => Crossing[];

/** Long edges that lie close together defeat the index, so the search gives up after this many pairs. */
const mostPairs = 2_000_000;
const mostCrossings = 20_000;

/** No more than this many are kept for any two outlines. */
export const crossingsKept = 200;

const boxOf = ([a, b]: Edge): [number, number, number, number] => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
];

function meetingOf([a, b]: Edge, [c, d]: Edge): Point {
  const share = side(c, d, a) / (side(c, d, a) - side(c, d, b)) || 0;
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Finds every crossing in one pass. If the lines are too tangled for that, it gives the outline at which it stopped. */
export function crossingsOf(outlines: Outline[]): Crossings | { tangled: number } {
  const pieces = outlines.flatMap((outline, owner) =>
    sidesOf(outline).map((edge, place, { length }) => ({ edge, owner, place, last: length - 1 })),
  );
  if (pieces.length === 0) return () => [];
  const index = new Flatbush(pieces.length);
  for (const { edge } of pieces) index.add(...boxOf(edge));
  index.finish();

  const found = new Map<number, Crossing[]>();
  const keyOf = (first: number, second: number) => first * outlines.length + second;
  let [pairs, crossings] = [0, 0];
  for (const [i, { edge, owner, place, last }] of pieces.entries()) {
    const near = index.search(...boxOf(edge));
    pairs += near.length;
    if (pairs > mostPairs || crossings > mostCrossings) return { tangled: owner };
    for (const j of near) {
      const other = assertDefined(pieces[j], 'an indexed edge');
      const joined = other.owner === owner && [1, last].includes(Math.abs(other.place - place));
      if (i === j || joined || !edgesMeet(edge[0], edge[1], other.edge[0], other.edge[1])) continue;
      crossings++;
      const kept = found.get(keyOf(owner, other.owner)) ?? [];
      if (kept.length < crossingsKept) kept.push({ at: meetingOf(edge, other.edge), edge });
      found.set(keyOf(owner, other.owner), kept);
    }
  }
  return (first, second) => found.get(keyOf(first, second)) ?? [];
}
