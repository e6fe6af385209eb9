import { cached } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { beachAt, type Chart, depthAt, exitRadius, exitsOf, isOnChart } from '../../rules/chart/chart';
import {
  cut,
  distance,
  edgesOf,
  lengthOf,
  nearestOf,
  nearestOnEdge,
  type Outline,
  type Point,
  towards,
} from '../../rules/chart/geometry';
import { Pilot } from '../../rules/chart/pilot';
import { soundLaunch } from '../../rules/crew';

/** Somewhere to end a move: in the shallows, or at a beach. */
interface Station {
  at: Point;
  /** For a landing: its beach, and the point on the sand that asks for it. */
  landing: { beach: number; sand: Point } | null;
}

/** About so many of each kind are picked, whatever the size of the map. */
const [havens, landings] = [90, 90];

/** Evenly spaced points round some outlines, each with a point a little further on. */
function spaced(outlines: Outline[], count: number): [Point, Point][][] {
  const loops = outlines.map((outline) => [...outline, ...outline.slice(0, 1)]);
  const gap = loops.reduce((sum, loop) => sum + lengthOf(loop), 0) / count;
  return loops.map((loop) => {
    const along = (length: number): Point => cut(loop, length).covered.at(-1) ?? [0, 0];
    const many = Math.max(4, Math.round(lengthOf(loop) / gap));
    return Array.from({ length: many }, (_, i) => {
      const length = (i * lengthOf(loop)) / many;
      return [along(length), along(length + 0.5)];
    });
  });
}

const nearestOn = (outline: Outline, to: Point): Point =>
  nearestOf(
    edgesOf(outline).map((edge) => nearestOnEdge(edge, to)),
    (at) => distance(at, to),
  ) ?? to;

/**
 * Where a beach is nearest to each other one, to the start marks and to the exit. A tiny difference there can
 * save a whole turn.
 */
function headlandsOf(chart: Chart, beach: number): Point[] {
  const outline = chart.beaches[beach]?.outline ?? [];
  const facing = chart.beaches
    .filter((_, other) => other !== beach)
    .map((other) =>
      nearestOn(
        other.outline,
        nearestOf(outline, (at) => distance(at, nearestOn(other.outline, at))) ?? chart.exit,
      ),
    );
  const marks = chart.starts.filter((mark) => distance(mark, nearestOn(outline, mark)) <= 2 * soundLaunch);
  return [...facing, ...marks, ...exitsOf(chart)].map((to) => nearestOn(outline, to));
}

function stationsOn(chart: Chart): Station[] {
  const isHaven = (at: Point) =>
    isOnChart(chart, at) && depthAt(chart, at) === 'shallows' && beachAt(chart, at) === null;
  const inShallows = spaced(chart.shallows, havens)
    .flat()
    .flatMap(([at, next]) => {
      const aside: Point = [at[0] + next[1] - at[1], at[1] - next[0] + at[0]];
      return [0.8, -0.8]
        .map((length) => towards(at, aside, length))
        .filter(isHaven)
        .slice(0, 1);
    });
  const atBeaches = spaced(
    chart.beaches.map(({ outline }) => outline),
    landings,
  ).flatMap((points, beach) =>
    [...points.map(([sand]) => sand), ...headlandsOf(chart, beach)]
      .filter((sand) => beachAt(chart, sand) === beach)
      .map((sand) => ({ at: Pilot.of(chart).landingNear(beach, sand), landing: { beach, sand } })),
  );
  return [...inShallows.map((at) => ({ at, landing: null })), ...atBeaches];
}

/** How far it is by water from one place to every station, and to the exit. None is shorter than the real route. */
export interface Distances {
  lengths: Float64Array;
  toExit: number;
}

export class Stations {
  private static readonly known = new WeakMap<Chart, Stations>();
  readonly all: (Station & Distances)[];

  private constructor(private readonly chart: Chart) {
    const stations = stationsOn(chart);
    this.all = stations.map((station) => ({ ...station, ...this.inSightOf(station.at, stations) }));
    for (const [via, onward] of this.all.entries())
      for (const station of this.all) shorten(station, station.lengths[via], onward);
  }

  static of(chart: Chart): Stations {
    return cached(Stations.known, chart, () => new Stations(chart));
  }

  distancesAt(station: number): Distances {
    return assertDefined(this.all[station], 'a station');
  }

  distancesFrom(at: Point): Distances {
    const distances = this.inSightOf(at, this.all);
    const direct = distances.lengths.slice();
    for (const [via, onward] of this.all.entries()) shorten(distances, direct[via], onward);
    return distances;
  }

  private inSightOf(from: Point, stations: Station[]): Distances {
    const pilot = Pilot.of(this.chart);
    const lengthTo = (at: Point) => (pilot.isClear(from, at) ? distance(from, at) : Infinity);
    return {
      lengths: Float64Array.from(stations, ({ at }) => lengthTo(at)),
      toExit: Math.max(0, Math.min(...exitsOf(this.chart).map(lengthTo)) - exitRadius),
    };
  }
}

function shorten(distances: Distances, toVia = Infinity, onward: Distances): void {
  if (toVia === Infinity) return;
  const { lengths } = distances;
  for (let i = 0; i < lengths.length; i++)
    lengths[i] = Math.min(lengths[i] ?? Infinity, toVia + (onward.lengths[i] ?? Infinity));
  distances.toExit = Math.min(distances.toExit, toVia + onward.toExit);
}
