import { assertDefined } from '../../../../engine/refusal';
import {
  areaOf,
  type Box,
  boxOf,
  contains,
  distance,
  type Edge,
  edgesMeet,
  hair,
  missesBox,
  nearestOnEdge,
  type Outline,
  type Point,
  side,
  sidesOf,
  towards,
} from './geometry';

/** How far off a headland a route turns. */
const clearance = 0.4;

/** A landed bow lies this far short of the sand, so that every route starts and ends in water. */
const offshore = 0.05;

/** A point off a headland where a shortest route may turn, with its neighbours along the shore. */
export interface Corner {
  at: Point;
  before: Point;
  after: Point;
}

/** Edges are tested in stretches of this many, so that a leg skips those that it is nowhere near. */
const stretchLength = 16;

/** One beach's waterline. */
export class Shore {
  private readonly edges: Edge[];
  private readonly stretches: { edges: Edge[]; start: Point; box: Box }[] = [];
  private readonly box: Box;
  /** 1 or -1, by the way that the outline winds. */
  private readonly winding: number;

  constructor(private readonly outline: Outline) {
    this.edges = sidesOf(outline);
    this.box = boxOf(outline);
    this.winding = Math.sign(areaOf(outline));
    for (let from = 0; from < this.edges.length; from += stretchLength) {
      const edges = this.edges.slice(from, from + stretchLength);
      this.stretches.push({ edges, start: assertDefined(edges[0], 'an edge')[0], box: boxOf(edges.flat()) });
    }
  }

  blocks(a: Point, b: Point): boolean {
    if (missesBox(this.box, a, b)) return false;
    for (const { edges, box } of this.stretches) {
      if (missesBox(box, a, b)) continue;
      for (const edge of edges) if (edgesMeet(a, b, edge[0], edge[1])) return true;
    }
    return false;
  }

  /** The nearest place for a bow to touch this beach, from a point on it or off it. */
  landingNear(at: Point): Point {
    const edge = this.edgeNear(at);
    const touch = nearestOnEdge(edge, at);
    if (distance(touch, at) < hair) return this.seaward(touch, [edge], offshore);
    return towards(touch, at, contains(this.outline, at) ? -offshore : offshore);
  }

  corners(): Corner[] {
    const edge = (i: number) => assertDefined(this.edges.at(i % this.edges.length), 'an edge');
    const off = (i: number) => this.seaward(edge(i)[0], [edge(i - 1), edge(i)], clearance);
    return this.edges.flatMap(([a, b], i) =>
      side(edge(i - 1)[0], a, b) * this.winding > 0
        ? [{ at: off(i), before: off(i - 1), after: off(i + 1) }]
        : [],
    );
  }

  private edgeNear(at: Point): Edge {
    let nearest: Edge | undefined;
    let least = Infinity;
    // No edge that is further off than the start of some stretch can be the nearest.
    let reach = Infinity;
    for (const { start } of this.stretches) reach = Math.min(reach, distance(start, at));
    const [low, high]: Edge = [
      [at[0] - reach, at[1] - reach],
      [at[0] + reach, at[1] + reach],
    ];
    for (const { edges, box } of this.stretches) {
      if (missesBox(box, low, high)) continue;
      for (const edge of edges) {
        const away = distance(nearestOnEdge(edge, at), at);
        if (away < least) {
          nearest = edge;
          least = away;
        }
      }
    }
    return assertDefined(nearest, 'a shore');
  }

  private seaward(from: Point, edges: Edge[], length: number): Point {
    const out: Point = [...from];
    for (const [a, b] of edges) {
      out[0] += ((b[1] - a[1]) / distance(a, b)) * this.winding;
      out[1] -= ((b[0] - a[0]) / distance(a, b)) * this.winding;
    }
    return towards(from, out, length);
  }
}
