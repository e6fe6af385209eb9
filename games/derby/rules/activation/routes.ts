import type { Stride } from '../state';
import { canPullUp, stepTo } from './stride';
import { cellId, lanes } from '../track';

/** The best way to one cell that she can end on. */
export interface Route {
  lanes: number[];
  end: Stride;
  pullsUp: boolean;
  /** The sum of the hazards of the cells entered. */
  hazard: number;
}

interface Node {
  stride: Stride;
  hazard: number;
  from: Node | null;
}

/** Strides in one segment that agree in this differ only in their laterals. */
const kindOf = ({ lane, steps, flung, railRider }: Stride) =>
  ((steps * lanes + lane) * 2 + Number(flung)) * 2 + Number(railRider);

const isNoWorse = (a: Node, b: Node) => a.hazard <= b.hazard && a.stride.laterals >= b.stride.laterals;

function isBetterEnd(a: Node, b: Node): boolean {
  const order = Number(a.stride.steps > 0) - Number(b.stride.steps > 0) || a.hazard - b.hazard;
  return (order || b.stride.laterals - a.stride.laterals) < 0;
}

/** Adds a node to those of its kind, unless one of them is no worse, and drops any that it beats. */
function admit(kinds: Map<number, Node[]>, node: Node): void {
  const kind = kindOf(node.stride);
  const alike = kinds.get(kind);
  if (!alike) return void kinds.set(kind, [node]);
  for (const rival of alike) if (isNoWorse(rival, node)) return;
  let kept = 0;
  for (const rival of alike) if (!isNoWorse(node, rival)) alike[kept++] = rival;
  alike[kept++] = node;
  if (kept < alike.length) alike.splice(kept);
}

function routeOf(end: Node): Route {
  const taken: number[] = [];
  for (let node = end; node.from; node = node.from) taken.push(node.stride.lane);
  return { lanes: taken.reverse(), end: end.stride, pullsUp: end.stride.steps > 0, hazard: end.hazard };
}

/** D20: her one legal route. Null if she has a choice at any step. */
export function forcedRoute(start: Stride, occupied: ReadonlySet<number>): number[] | null {
  const route: number[] = [];
  for (let stride = start; stride.steps > 0;) {
    const from = stride;
    const [only, another] = [-1, 0, 1].flatMap((shift) => stepTo(from, from.lane + shift, occupied) ?? []);
    if (!only) break;
    if (another || canPullUp(from, occupied)) return null;
    route.push(only.lane);
    stride = only;
  }
  return route;
}

/**
 * Every cell that she can end on, each by the route with the least hazard and then the fewest laterals.
 * It goes a segment at a time, and drops any stride that another beats on both counts.
 */
export function routesFrom(
  start: Stride,
  occupied: ReadonlySet<number>,
  hazards: ReadonlyMap<number, number> = new Map(),
): Route[] {
  const ends = new Map<number, Node>();
  let front: Node[] = [{ stride: start, hazard: 0, from: null }];
  while (front.length > 0) {
    const next = new Map<number, Node[]>();
    for (const node of front) {
      const { stride } = node;
      if (stride.steps === 0 || canPullUp(stride, occupied)) {
        const cell = stride.distance * lanes + stride.lane;
        const rival = ends.get(cell);
        if (!rival || isBetterEnd(node, rival)) ends.set(cell, node);
      }
      for (let lane = stride.lane - 1; lane <= stride.lane + 1; lane++) {
        const to = stepTo(stride, lane, occupied);
        if (!to) continue;
        const step = {
          stride: to,
          hazard: node.hazard + (hazards.get(cellId(to.distance, lane)) ?? 0),
          from: node,
        };
        admit(next, step);
      }
    }
    front = [];
    for (const alike of next.values()) front.push(...alike);
  }
  return [...ends.values()].map(routeOf);
}
