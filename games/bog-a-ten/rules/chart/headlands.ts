import { distance, type Point } from './geometry';
import type { Corner } from './shore';

export interface Headland extends Corner {
  /** Its place among all the chart's headlands. */
  index: number;
  links: { to: Headland; length: number }[];
  /** Its nearest landing on each beach, once that has been asked for. */
  landings: Map<number, Point>;
}

export interface Reached {
  at: Point;
  length: number;
  from: Reached | null;
  /** Null for where the route starts. */
  headland: Headland | null;
}

export const startAt = (at: Point): Reached => ({ at, length: 0, from: null, headland: null });

/** Dijkstra's search for the shortest way to each headland. It goes only as far as it is asked to. */
export class Search {
  private readonly settled: Reached[] = [];
  /** In the order that they were found, which settles ties. Stored games replay by that. */
  private readonly open: Reached[] = [];
  private readonly found: (Reached | null)[];

  constructor(
    readonly from: Point,
    headlands: Headland[],
    isInSight: (at: Point) => boolean,
  ) {
    const start = startAt(from);
    this.found = headlands.map(() => null);
    for (const each of headlands) if (isInSight(each.at)) this.find(each, distance(from, each.at), start);
  }

  /** The headlands in order of how far off they are by water, from 0. */
  nearest(place: number): Reached | undefined {
    while (this.settled.length <= place && this.settleNext());
    return this.settled[place];
  }

  private find(headland: Headland, length: number, from: Reached): void {
    const known = this.found[headland.index];
    if (!known) this.open.push((this.found[headland.index] = { at: headland.at, length, from, headland }));
    else if (length < known.length) {
      known.length = length;
      known.from = from;
    }
  }

  private settleNext(): boolean {
    const reached = takeShortest(this.open);
    if (!reached) return false;
    this.settled.push(reached);
    for (const { to, length } of reached.headland?.links ?? [])
      this.find(to, reached.length + length, reached);
    return true;
  }
}

/** Takes the first of the shortest out of a list, if it is no longer than `most`. */
export function takeShortest(ways: Reached[], most = Infinity): Reached | undefined {
  let shortest = ways[0];
  for (const way of ways) if (shortest && way.length < shortest.length) shortest = way;
  if (!shortest || shortest.length > most) return undefined;
  for (let i = ways.indexOf(shortest) + 1; i < ways.length; i++) ways[i - 1] = ways[i] ?? shortest;
  ways.pop();
  return shortest;
}
