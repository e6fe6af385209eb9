import { cached } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { beachAt, type Chart, isOnChart } from './chart';
import { distance, type Point, side } from './geometry';
import { type Headland, type Reached, Search, startAt, takeShortest } from './headlands';
import { type Corner, Shore } from './shore';

const routeTo = ({ at, from }: Reached): Point[] => (from ? [...routeTo(from), at] : [at]);

/** Finds shortest routes round the land, over the graph of headlands that are in sight of one another. */
export class Pilot {
  private static readonly known = new WeakMap<Chart, Pilot>();
  private readonly shores: Shore[];
  private graph: Headland[] | undefined;
  /** The last search. A screen asks for many routes from one place. */
  private searched: Search | undefined;

  private constructor(private readonly chart: Chart) {
    this.shores = chart.beaches.map((beach) => new Shore(beach.outline));
  }

  static of(chart: Chart): Pilot {
    return cached(Pilot.known, chart, () => new Pilot(chart));
  }

  /** Whether a straight leg between two points in water stays in water. */
  isClear(a: Point, b: Point): boolean {
    for (const shore of this.shores) if (shore.blocks(a, b)) return false;
    return true;
  }

  landingNear(beach: number, at: Point): Point {
    return assertDefined(this.shores[beach], `beach ${beach}`).landingNear(at);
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
    if (lands(startAt(from))) return true;
    const search = this.search(from);
    for (let i = 0, last; (last = search.nearest(i)); i++) if (lands(last)) return true;
    return false;
  }

  private landingFrom({ at, headland }: Reached, beach: number): Point {
    const landing = headland?.landings.get(beach) ?? this.landingNear(beach, at);
    headland?.landings.set(beach, landing);
    return landing;
  }

  private canEnd(at: Point, end: Point): boolean {
    return isOnChart(this.chart, end) && this.isClear(at, end);
  }

  private shortest(from: Point, endFrom: (last: Reached) => Point): Point[] | null {
    const direct = endFrom(startAt(from));
    if (this.canEnd(from, direct)) return [from, direct];

    const search = this.search(from);
    const endings: Reached[] = [];
    for (let i = 0; ; i++) {
      const last = search.nearest(i);
      // A whole route that is no longer than the way to this headland cannot be beaten by this one or any further.
      for (let ending; (ending = takeShortest(endings, last?.length));)
        if (ending.from && this.canEnd(ending.from.at, ending.at)) return routeTo(ending);
      if (!last) return null;
      const at = endFrom(last);
      endings.push({ at, length: last.length + distance(last.at, at), from: last, headland: null });
    }
  }

  private search(from: Point): Search {
    if (!this.searched || distance(this.searched.from, from) !== 0)
      this.searched = new Search(from, (this.graph ??= this.link()), (at) => this.isClear(from, at));
    return this.searched;
  }

  private link(): Headland[] {
    const headlands: Headland[] = this.shores
      .flatMap((shore) => shore.corners())
      .filter(({ at }) => isOnChart(this.chart, at) && beachAt(this.chart, at) === null)
      .map(({ at, before, after }, index) => ({ at, before, after, index, links: [], landings: new Map() }));
    // A shortest route only ever grazes a headland, so other lines of sight need no link.
    const grazes = (from: Point, { at, before, after }: Corner) =>
      side(from, at, before) * side(from, at, after) >= -1e-9;
    for (const [i, a] of headlands.entries()) {
      for (const b of headlands.slice(i + 1)) {
        if (!grazes(a.at, b) || !grazes(b.at, a) || !this.isClear(a.at, b.at)) continue;
        a.links.push({ to: b, length: distance(a.at, b.at) });
        b.links.push({ to: a, length: distance(a.at, b.at) });
      }
    }
    return headlands;
  }
}
