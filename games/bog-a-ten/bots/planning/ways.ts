import { cached } from '../../../../engine/lists';
import { beachRound, type Chart, type IslandId } from '../../rules/chart/chart';
import { type Distances, Stations } from './stations';

export type Target = IslandId | 'exit';

/** One stretch of a way, to a station or else to the exit. `cost` is in turns, for all the way from where it begins. */
export interface Hop {
  to: number | null;
  length: number;
  cost: number;
  /** The length of the rest of the way. */
  beyond: number;
}

/**
 * How a launch sails. `boost` is how much further it goes at full steam. `deepCost` is what a turn that ends in deep
 * water costs beyond the turn itself, since Bog-A-Ten takes only launches that are there (B15).
 */
export interface Sailing {
  range: number;
  boost: number;
  deepCost: number;
}

/** In turns: about what the risk of a burst pipe costs. */
const costOfSteam = 0.4;

const known = new WeakMap<Chart, Map<string, Way>>();

/** So many are remembered for one chart. Each depends only on its key, so forgetting changes no decision. */
const waysKept = 3000;

/** The cheapest way from every station, by some targets in order. It lands where the launch will lie best for the rest. */
export class Way {
  private readonly stations: Stations;
  private readonly beach: number | null;
  /** The stations that a move may end at. */
  private readonly stops: number[];
  private readonly costs: Float64Array;
  private readonly lengths: Float64Array;
  private readonly hops: Hop[] = [];

  private constructor(
    chart: Chart,
    beaches: number[],
    andOut: boolean,
    private readonly sailing: Sailing,
  ) {
    const stations = (this.stations = Stations.of(chart));
    const beach = (this.beach = beaches[0] ?? null);
    const onward = beaches.length > Number(!andOut) ? Way.by(chart, beaches.slice(1), andOut, sailing) : null;
    const isLanding = (station: number) => stations.all[station]?.landing?.beach === beach;
    this.stops = [...stations.all.keys()].filter(
      (station) => !stations.all[station]?.landing || isLanding(station),
    );
    this.costs = Float64Array.from(stations.all, ({ toExit }, station) => {
      if (beach === null) return this.costOf(toExit);
      return isLanding(station) ? (onward?.hopFrom(station).cost ?? 0) : Infinity;
    });
    this.lengths = Float64Array.from(stations.all, ({ toExit }, station) => {
      const hop = isLanding(station) ? onward?.hopFrom(station) : null;
      return beach === null ? toExit : hop ? hop.length + hop.beyond : 0;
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
        if (cost >= (costs[station] ?? 0)) continue;
        costs[station] = cost;
        this.lengths[station] = (lengths[station] ?? 0) + (this.lengths[least] ?? 0);
      }
    }
  }

  static to(chart: Chart, targets: Target[], sailing: Sailing): Way {
    const beaches = targets.flatMap((target) => (target === 'exit' ? [] : [beachRound(chart, target)]));
    const distinct = beaches.filter((beach, i) => beach !== beaches[i - 1]);
    return Way.by(chart, distinct, targets.includes('exit'), sailing);
  }

  private static by(chart: Chart, beaches: number[], andOut: boolean, sailing: Sailing): Way {
    const ways = cached(known, chart, () => new Map());
    if (ways.size > waysKept) ways.clear();
    const key = `${beaches}/${andOut}/${sailing.range}/${sailing.boost}/${sailing.deepCost}`;
    return cached(ways, key, () => new Way(chart, beaches, andOut, sailing));
  }

  hopFrom(from: number | Distances): Hop {
    return typeof from === 'number'
      ? (this.hops[from] ??= this.bestHop(this.stations.distancesAt(from)))
      : this.bestHop(from);
  }

  private bestHop({ lengths, toExit }: Distances): Hop {
    const direct = this.beach === null ? this.costOf(toExit) : Infinity;
    const best: Hop = { to: null, length: toExit, cost: direct, beyond: 0 };
    for (const to of this.stops) {
      const length = lengths[to] ?? Infinity;
      const cost = this.costOf(length) + (this.costs[to] ?? Infinity);
      if (cost < best.cost) Object.assign(best, { to, length, cost, beyond: this.lengths[to] });
    }
    return best;
  }

  /** Every stop within a stretch is taken to be in deep water. Slack is worth a little, since a launch may be holed. */
  private costOf(length: number): number {
    const { range, boost, deepCost } = this.sailing;
    const moves = length / range;
    const turns = Math.max(1, Math.ceil(moves));
    let least = turns + deepCost * (turns - 1);
    if (boost === 0 || length === Infinity) return least + moves / 4;
    for (let fewer = turns - 1; fewer * (range + boost) >= length && fewer > 0; fewer--) {
      const steams = Math.ceil((length - fewer * range) / boost);
      least = Math.min(least, fewer + deepCost * (fewer - 1) + costOfSteam * steams);
    }
    return least + moves / 4;
  }
}
