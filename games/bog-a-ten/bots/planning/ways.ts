import { cached } from '../../../../engine/lists';
import { beachRound, type Chart, type IslandId } from '../../rules/chart/chart';
import { type Distances, Stations } from './stations';

export type Target = IslandId | 'exit';

/** One stretch of a way, to a station or else to the exit. `cost` is in turns, for all the way from where it begins. */
export interface Hop {
  to: number | null;
  length: number;
  cost: number;
}

const known = new WeakMap<Chart, Map<string, Way>>();

/** So many are remembered for one chart. Each depends only on its key, so forgetting changes no decision. */
const waysKept = 3000;

/**
 * The cheapest way from every station, by some targets in order, for a launch of one range. It lands
 * where the launch will lie best for the rest. `deepCost` is what a turn that ends in deep water costs beyond the turn
 * itself, since Bog-A-Ten takes only launches that are there (B15).
 */
export class Way {
  private readonly stations: Stations;
  private readonly beach: number | null;
  /** The stations that a move may end at. */
  private readonly stops: number[];
  private readonly costs: Float64Array;
  private readonly hops: Hop[] = [];

  private constructor(
    chart: Chart,
    beaches: number[],
    andOut: boolean,
    private readonly range: number,
    private readonly deepCost: number,
  ) {
    const stations = (this.stations = Stations.of(chart));
    const beach = (this.beach = beaches[0] ?? null);
    const onward =
      beaches.length > Number(!andOut) ? Way.by(chart, beaches.slice(1), andOut, range, deepCost) : null;
    const isLanding = (station: number) => stations.all[station]?.landing?.beach === beach;
    this.stops = [...stations.all.keys()].filter(
      (station) => !stations.all[station]?.landing || isLanding(station),
    );
    this.costs = Float64Array.from(stations.all, ({ toExit }, station) => {
      if (beach === null) return this.costOf(toExit);
      return isLanding(station) ? (onward?.hopFrom(station).cost ?? 0) : Infinity;
    });

    // Dijkstra's search, outward from where the way ends.
    const { costs } = this;
    for (const open = [...this.stops]; open.length > 0;) {
      const least = open.reduce((best, station) =>
        (costs[station] ?? 0) < (costs[best] ?? 0) ? station : best,
      );
      open.splice(open.indexOf(least), 1);
      const { lengths } = stations.distancesAt(least);
      for (const station of open) {
        if (isLanding(station)) continue;
        const cost = this.costOf(lengths[station] ?? 0) + (costs[least] ?? 0);
        costs[station] = Math.min(costs[station] ?? 0, cost);
      }
    }
  }

  static to(chart: Chart, targets: Target[], range: number, deepCost: number): Way {
    const beaches = targets.flatMap((target) => (target === 'exit' ? [] : [beachRound(chart, target)]));
    const distinct = beaches.filter((beach, i) => beach !== beaches[i - 1]);
    return Way.by(chart, distinct, targets.includes('exit'), range, deepCost);
  }

  private static by(chart: Chart, beaches: number[], andOut: boolean, range: number, deepCost: number): Way {
    const ways = cached(known, chart, () => new Map());
    if (ways.size > waysKept) ways.clear();
    const key = `${beaches}/${andOut}/${range}/${deepCost}`;
    return cached(ways, key, () => new Way(chart, beaches, andOut, range, deepCost));
  }

  hopFrom(from: number | Distances): Hop {
    return typeof from === 'number'
      ? (this.hops[from] ??= this.bestHop(this.stations.distancesAt(from)))
      : this.bestHop(from);
  }

  private bestHop({ lengths, toExit }: Distances): Hop {
    const direct = this.beach === null ? this.costOf(toExit) : Infinity;
    const best: Hop = { to: null, length: toExit, cost: direct };
    for (const to of this.stops) {
      const length = lengths[to] ?? Infinity;
      const cost = this.costOf(length) + (this.costs[to] ?? Infinity);
      if (cost < best.cost) Object.assign(best, { to, length, cost });
    }
    return best;
  }

  /** Every stop within a stretch is taken to be in deep water. Slack is worth a little, since a launch may be holed. */
  private costOf(length: number): number {
    const moves = length / this.range;
    const turns = Math.max(1, Math.ceil(moves));
    return turns + this.deepCost * (turns - 1) + moves / 4;
  }
}
