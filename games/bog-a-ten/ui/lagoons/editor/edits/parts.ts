import {
  beachAt,
  type Chart,
  exitRadius,
  findIsland,
  islandAt,
  type IslandId,
} from '../../../../rules/chart/chart';
import {
  contains,
  distance,
  edgesOf,
  nearestOf,
  nearestOnEdge,
  type Outline,
  type Point,
} from '../../../../rules/chart/geometry';
import { extentOf } from './shapes';

/** Something on a chart that can be selected. */
export type Part =
  | { kind: 'island'; id: IslandId }
  | { kind: 'beach' | 'shallows' | 'start' | 'stone'; index: number }
  | { kind: 'exit' };

export function outlineOf(chart: Chart, part: Part | null): Point[] | undefined {
  if (part?.kind === 'island') return findIsland(chart, part.id)?.outline;
  if (part?.kind === 'beach') return chart.beaches[part.index]?.outline;
  return part?.kind === 'shallows' ? chart.shallows[part.index] : undefined;
}

export function pointOf(chart: Chart, part: Part | null): Point | undefined {
  if (part?.kind === 'start') return chart.starts[part.index];
  if (part?.kind === 'stone') return chart.temple.stones[part.index];
  return part?.kind === 'exit' ? chart.exit : undefined;
}

export function nameOf(chart: Chart, part: Part): string | undefined {
  if (part.kind === 'island') return findIsland(chart, part.id)?.name;
  return part.kind === 'beach' ? chart.beaches[part.index]?.name : undefined;
}

export const isTemple = (part: Part | null): boolean => part?.kind === 'island' && part.id === 'temple';

function nearestWithin(points: readonly Point[], at: Point, reach: number): number | undefined {
  const near = [...points.entries()].filter(([, point]) => distance(point, at) <= reach);
  return nearestOf(near, ([, point]) => distance(point, at))?.[0];
}

/** What is uppermost at a point. Stones count only once the temple is selected, so that it is easy to pick up. */
export function partAt(chart: Chart, at: Point, reach: number, selected: Part | null = null): Part | null {
  const start = nearestWithin(chart.starts, at, reach);
  if (start !== undefined) return { kind: 'start', index: start };
  if (distance(chart.exit, at) <= Math.max(reach, exitRadius)) return { kind: 'exit' };
  const stone = nearestWithin(chart.temple.stones, at, reach * 0.7);
  if (stone !== undefined && (isTemple(selected) || selected?.kind === 'stone'))
    return { kind: 'stone', index: stone };
  const id = islandAt(chart, at);
  if (id !== null) return { kind: 'island', id };
  const beach = beachAt(chart, at);
  if (beach !== null) return { kind: 'beach', index: beach };
  const shoal = nearestOf(
    chart.shallows.filter((each) => contains(each, at)),
    extentOf,
  );
  return shoal ? { kind: 'shallows', index: chart.shallows.indexOf(shoal) } : null;
}

/** A point of an outline, or a place on its line where one would be added. */
export interface Handle {
  index: number;
  at: Point;
  isNew: boolean;
}

export function handleAt(outline: Outline, at: Point, reach: number): Handle | null {
  const index = nearestWithin(outline, at, reach);
  if (index !== undefined) return { index, at: outline[index] ?? at, isNew: false };
  const feet = edgesOf(outline).map((edge) => nearestOnEdge(edge, at));
  const edge = nearestWithin(feet, at, reach * 0.8);
  return edge === undefined ? null : { index: edge + 1, at: feet[edge] ?? at, isNew: true };
}
