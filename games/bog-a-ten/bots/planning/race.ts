import { beachRound } from '../../rules/chart/chart';
import { beachOf, rangeOf } from '../../rules/crew';
import { oddsOfTemple } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { searchesLeftOn } from '../../rules/turn/search';
import type { Crew } from '../../rules/state';
import { lastStone } from '../../rules/turn/temple';
import type { Luck, SampledCrew } from './luck';
import type { Strategy } from './strategies';
import { type Distances, Stations } from './stations';
import { freshStart, isHopeless, patience } from './tours';
import { type Hop, type Target, Way } from './ways';

/** A race that lasts so long counts as lost. */
export const longestRace = 150;

/** For each number of moves, the chance that an attempt ends then: by getting out, or by having to start again. */
export interface Endings {
  out: Float64Array;
  again: Float64Array;
}

type Ending = 'out' | 'dead' | 'gave-up';

/** One crew's attempt on the idol by one strategy, played again and again with sampled luck. */
export class Race {
  private readonly stations: Stations;
  private readonly distances: Distances;
  private readonly afresh: number;
  private readonly hops = new Map<number, Hop>();
  private readonly ends: Endings = {
    out: new Float64Array(longestRace),
    again: new Float64Array(longestRace),
  };

  // The attempt that is being played: how long it has lasted, its share of the tally, and the station that it has reached.
  private turns = 0;
  private weight = 0;
  private station: number | null = null;

  constructor(
    private readonly staticData: Charted,
    private readonly crew: Crew,
    private readonly strategy: Strategy,
  ) {
    this.stations = Stations.of(staticData.chart);
    this.distances = this.stations.distancesFrom(crew.at);
    this.afresh = freshStart(staticData, crew).turns;
  }

  tally(luck: Luck, samples: number): Endings {
    const { crew, strategy } = this;
    const { men, tokens } = crew;
    const integrity = strategy.first === 'swim' ? 0 : crew.integrity;
    const left = strategy.islands.map((island) => searchesLeftOn(this.staticData.options, crew, island));
    for (let sample = 0; sample < samples; sample++) {
      luck.rewind(sample);
      this.turns = Number(strategy.first === 'give-up');
      this.weight = 1 / samples;
      this.station = null;
      const sampled = { men, integrity, red: tokens.red, black: tokens.black };
      const ending = strategy.first === 'give-up' ? 'gave-up' : this.play(luck, sampled, left.slice());
      this.count(ending, this.turns, this.weight);
    }
    return this.ends;
  }

  private count(ending: Ending, turns: number, weight: number): void {
    if (turns >= longestRace || (ending === 'dead' && this.staticData.options.elimination)) return;
    const ends = ending === 'out' ? this.ends.out : this.ends.again;
    ends[turns] = (ends[turns] ?? 0) + weight;
  }

  /** `left` are the searches that it may still make on each of the strategy's islands. */
  private play(luck: Luck, sampled: SampledCrew, left: number[]): Ending {
    const { crew, strategy } = this;
    const { chart } = this.staticData;
    const { islands } = strategy;
    let island = crew.place.on === 'island' ? crew.place.island : null;
    let beach = beachOf(chart, crew);
    let stage = 0;
    if (crew.place.on === 'stones') this.cross(luck, sampled, crew.place.passed);

    while (!crew.idol && crew.place.on !== 'stones' && sampled.men > 0 && this.turns < longestRace) {
      while (left[stage] === 0) stage += 1;
      if (oddsOfTemple(sampled.men, sampled.red, sampled.black) >= strategy.enough) stage = islands.length;
      const target = islands[stage] ?? 'temple';
      const isThere = beachRound(chart, target) === beach;
      if (isThere && target === 'temple' && island === null) {
        this.cross(luck, sampled, 0);
        break;
      }
      if (
        this.turns > 0 &&
        !strategy.plain &&
        isHopeless(sampled, (left[stage] ?? 0) + (left[stage + 1] ?? 0))
      )
        return this.giveUp();
      if (island !== null && island !== target) {
        this.turns += 1;
        island = null;
        luck.meet(sampled, 'beach');
      } else if (isThere && target !== 'temple') {
        this.turns += 1;
        island = target;
        if (luck.meet(sampled, 'island')) continue;
        luck.search(sampled);
        left[stage] = (left[stage] ?? 1) - 1;
      } else {
        const end = this.sail(luck, sampled, stage);
        if (end !== 'landed') return end;
        beach = beachRound(chart, target);
      }
    }
    if (island !== null && sampled.men > 0) this.turns += 1;
    const end = this.sail(luck, sampled, islands.length + 1);
    return end === 'landed' ? 'out' : end;
  }

  private giveUp(): Ending {
    this.turns += 1;
    return 'gave-up';
  }

  /** Over the stones, and down to the beach. Whether anyone survives goes by the exact odds, and only the rest by the straws. */
  private cross(luck: Luck, sampled: SampledCrew, passed: number): void {
    const turnsFor = (stones: number) => Math.ceil(stones / this.staticData.options.stonesPerTurn);
    const odds = oddsOfTemple(sampled.men, sampled.red, sampled.black, lastStone - passed);
    let stones = 0;
    for (; passed + stones < lastStone && sampled.men > 0; stones++) luck.drawStraw(sampled);
    const lasted = sampled.men > 0 ? Math.max(1, stones - 1) : stones;
    this.count('dead', this.turns + turnsFor(lasted), this.weight * (1 - odds));
    this.weight *= odds;
    sampled.men ||= 1;
    this.turns += turnsFor(lastStone - passed) + 1;
    luck.meet(sampled, 'beach');
  }

  /** `stage` is the place of the next island in the strategy, or one more for the temple and two for the exit. */
  private sail(luck: Luck, sampled: SampledCrew, stage: number): Ending | 'landed' {
    const { islands, plain, deepCost } = this.strategy;
    const hasIdol = stage > islands.length;
    const ashore = hasIdol
      ? 0
      : lastStone / this.staticData.options.stonesPerTurn + 4 * (islands.length - stage);
    const most = this.afresh * (hasIdol ? patience.withIdol : patience.without);
    while (sampled.men > 0 && this.turns < longestRace) {
      const { to, length, cost } = this.hop(stage, rangeOf(sampled));
      const isStuck = cost === Infinity || (sampled.integrity === 0 && !this.staticData.options.swimming);
      const isTooFar = plain
        ? !hasIdol && sampled.integrity === 0 && cost > 5
        : cost / (1.25 + deepCost / 2) + ashore > most;
      if (isStuck || (this.turns > 0 && isTooFar)) return this.giveUp();
      this.turns += 1;
      for (let left = length - rangeOf(sampled); left > 0 && sampled.men > 0; left -= rangeOf(sampled)) {
        luck.meet(sampled, 'deep');
        this.turns += Number(sampled.men > 0);
      }
      if (sampled.men <= 0) break;
      if (to === null) return 'out';
      this.station = to;
      const lands = this.stations.all[to]?.landing;
      luck.meet(sampled, lands ? 'beach' : 'shallows');
      if (lands) return 'landed';
    }
    return 'dead';
  }

  private hop(stage: number, range: number): Hop {
    // Ranges are taken in threes, except the one that it has now, so that few ways have to be found.
    const rough = range === rangeOf(this.crew) ? range : Math.max(3, range - (range % 3));
    const key = (((this.station ?? -1) + 1) * 8 + stage) * 32 + rough;
    const known = this.hops.get(key);
    if (known) return known;
    const { islands, plain, deepCost } = this.strategy;
    const all: Target[] = [...islands, 'temple', 'exit'];
    const targets = all.slice(stage, plain ? stage + 1 : undefined);
    const hop = Way.to(this.staticData.chart, targets, rough, deepCost).hopFrom(
      this.station ?? this.distances,
    );
    this.hops.set(key, hop);
    return hop;
  }
}
