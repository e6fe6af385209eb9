import { sure } from '../../../engine/refusal';
import { beachAt, type Chart, isOnChart } from './chart';
import { distance, nearestOf, type Point, side } from './geometry';
import { type Corner, Shore } from './shore';

interface Node extends Corner {
  links: { to: Node; length: number }[];
  /** Its nearest landing on each beach, once that has been asked for. */
  landings: Map<number, Point>;
}

interface Reached {
  at: Point;
  length: number;
  from: Reached | null;
  /** Null for where the route starts. */
  node: Node | null;
}

const startAt = (at: Point): Reached => ({ at, length: 0, from: null, node: null });

/** Finds shortest routes round the land, over the graph of headlands that are in sight of one another. */
export class Pilot {
  private static readonly known = new WeakMap<Chart, Pilot>();
  private readonly shores: Shore[];
  private graph: Node[] | undefined;
  /** The last search. A screen asks for many routes from one place. */
  private searched: { from: Point; reached: Reached[] } | undefined;

  private constructor(private readonly chart: Chart) {
    this.shores = chart.beaches.map((beach) => new Shore(beach.outline));
  }

  static of(chart: Chart): Pilot {
    const pilot = Pilot.known.get(chart) ?? new Pilot(chart);
    Pilot.known.set(chart, pilot);
    return pilot;
  }

  /** Whether a straight leg between two points in water stays in water. */
  isClear(a: Point, b: Point): boolean {
    return !this.shores.some((shore) => shore.blocks(a, b));
  }

  landingNear(beach: number, at: Point): Point {
    return sure(this.shores[beach], `beach ${beach}`).landingNear(at);
  }

  toPoint(from: Point, to: Point): Point[] | null {
    return this.shortest(from, () => to);
  }

  /** The route that touches a beach soonest. */
  toBeach(from: Point, beach: number): Point[] | null {
    return this.shortest(from, (last) => this.landingFrom(last, beach));
  }

  /** Whether `toBeach` would find a route. This is quicker, as any route will do. */
  reachesBeach(from: Point, beach: number): boolean {
    const lands = (last: Reached) => this.canEnd(last.at, this.landingFrom(last, beach));
    return lands(startAt(from)) || this.search(from).some(lands);
  }

  private landingFrom({ at, node }: Reached, beach: number): Point {
    const landing = node?.landings.get(beach) ?? this.landingNear(beach, at);
    node?.landings.set(beach, landing);
    return landing;
  }

  private canEnd(at: Point, end: Point): boolean {
    return isOnChart(this.chart, end) && this.isClear(at, end);
  }

  private shortest(from: Point, endFrom: (last: Reached) => Point): Point[] | null {
    const direct = endFrom(startAt(from));
    if (this.canEnd(from, direct)) return [from, direct];

    const best = this.search(from)
      .map((last) => {
        const end = endFrom(last);
        return { last, end, length: last.length + distance(last.at, end) };
      })
      .sort((a, b) => a.length - b.length)
      .find(({ last, end }) => this.canEnd(last.at, end));
    if (!best) return null;

    const route = [best.end];
    for (let step: Reached | null = best.last; step; step = step.from) route.unshift(step.at);
    return route;
  }

  /** Dijkstra's search: the shortest way to every headland. */
  private search(from: Point): Reached[] {
    if (this.searched && distance(this.searched.from, from) === 0) return this.searched.reached;
    const start = startAt(from);
    const open = new Map<Node, Reached>();
    const closed = new Map<Node, Reached>();
    for (const node of (this.graph ??= this.link())) {
      if (this.isClear(from, node.at))
        open.set(node, { at: node.at, length: distance(from, node.at), from: start, node });
    }
    for (let reached; (reached = nearestOf(open.values(), ({ length }) => length));) {
      const node = sure(reached.node, 'a headland');
      open.delete(node);
      closed.set(node, reached);
      for (const link of node.links) {
        const length = reached.length + link.length;
        if (closed.has(link.to) || length >= (open.get(link.to)?.length ?? Infinity)) continue;
        open.set(link.to, { at: link.to.at, length, from: reached, node: link.to });
      }
    }
    this.searched = { from, reached: [...closed.values()] };
    return this.searched.reached;
  }

  private link(): Node[] {
    const nodes: Node[] = this.shores
      .flatMap((shore) => shore.corners())
      .filter(({ at }) => isOnChart(this.chart, at) && beachAt(this.chart, at) === null)
      .map((corner) => ({ ...corner, links: [], landings: new Map() }));
    // A shortest route only ever grazes a headland, so other lines of sight need no link.
    const grazes = (from: Point, { at, before, after }: Corner) =>
      side(from, at, before) * side(from, at, after) >= -1e-9;
    for (const [i, a] of nodes.entries()) {
      for (const b of nodes.slice(i + 1)) {
        if (!grazes(a.at, b) || !grazes(b.at, a) || !this.isClear(a.at, b.at)) continue;
        a.links.push({ to: b, length: distance(a.at, b.at) });
        b.links.push({ to: a, length: distance(a.at, b.at) });
      }
    }
    return nodes;
  }
}
