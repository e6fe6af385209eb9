import { beachRound, type Terrain } from '../../rules/chart/chart';
import { beachOf, rangeOf, rangeWith, terrainOf } from '../../rules/crew';
import { perkOf } from '../../rules/night/crew-perks';
import { oddsOfTemple } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { searchesLeftOn } from '../../rules/turn/search';
import type { Crew, Dig } from '../../rules/state';
import { lastStone } from '../../rules/turn/temple';
import { valueOf } from '../../rules/values';
import { Costs } from './costs';
import type { Luck, SampledCrew, SampledPerks } from './luck';
import type { Foe } from './sampled-cards';
import { boostOf, isWorthSteam, mostRange } from './steam';
import type { Strategy } from './strategies';
import { type Distances, Stations } from './stations';
import { freshStart, isHopeless, patience } from './tours';
import { type Hop, type Target, Way } from './ways';

/** A race that lasts so long counts as lost. */
export const longestRace = 150;

export type Ending = 'out' | 'dead' | 'gave-up';

/** What is still to happen before the next move: creatures to face (with none, only the search), or a card to dig for. */
export type Opening = { foes: Foe[]; stands: boolean } | { dig: Dig };

/** One sample as it is played. */
export interface Trial {
  luck: Luck;
  crew: SampledCrew;
  turns: number;
  /** Its share of the tally. */
  weight: number;
  /** Takes a part of that share, which dies on some turn. */
  dies(turns: number, weight: number): void;
}

/** B53: a launch as slow as this is given up, if the way ahead is so many turns. */
const wreck = { range: 9, withIdol: 16, without: 6 };

const rangeIn = ({ integrity, perks }: SampledCrew): number =>
  rangeWith(integrity, perks.speed, perks.swimming);

const perksOf = (crew: Crew): SampledPerks => ({
  speed: perkOf(crew, 'speed'),
  swimming: perkOf(crew, 'swimming'),
  armour: perkOf(crew, 'armour'),
  rifles: perkOf(crew, 'rifles') + perkOf(crew, 'ownRifle') / Math.max(1, crew.men),
  quietAfloat: perkOf(crew, 'quietAfloat'),
  quietAshore: perkOf(crew, 'quietAshore'),
  finds: perkOf(crew, 'finds'),
  shortcut: perkOf(crew, 'shortcut'),
});

/** One crew's attempt on the idol by one strategy, which can be played again and again with sampled luck. */
export class Attempt {
  private readonly stations: Stations;
  private readonly distances: Distances;
  private readonly costs: Costs;
  private readonly perks: SampledPerks;
  private readonly afresh: number;
  private readonly hops = new Map<number, Hop>();
  /** The searches that it may make on each of the strategy's islands. */
  private readonly searches: number[];

  // The trial that is being played: the station that it has reached, and the pace of a first move that is yet to be made.
  private station: number | null = null;
  private hurry: boolean | undefined;

  constructor(
    private readonly staticData: Charted,
    private readonly crew: Crew,
    private readonly strategy: Strategy,
    private readonly opening?: Opening,
  ) {
    this.stations = Stations.of(staticData.chart);
    this.distances = this.stations.distancesFrom(crew.at);
    this.costs = Costs.of(staticData.options, crew);
    this.perks = perksOf(crew);
    this.afresh = freshStart(staticData, crew).turns;
    this.searches = strategy.islands.map((island) => searchesLeftOn(staticData.options, crew, island));
  }

  /** The crew as it sets out. */
  muster(): SampledCrew {
    const { men, integrity, tokens, idol, jokers, found, landing } = this.crew;
    return {
      men,
      red: tokens.red,
      black: tokens.black,
      integrity: this.strategy.first === 'swim' ? 0 : integrity,
      idol,
      // Any other joker has better uses than these samples know of.
      jokers: this.staticData.options.startingJoker ? jokers.length : 0,
      foundRed: found.red,
      foundBlack: found.black,
      landing: landing?.beach ?? null,
      perks: this.perks,
    };
  }

  play(trial: Trial): Ending {
    const { crew, strategy } = this;
    const { luck, crew: sampled } = trial;
    const { chart } = this.staticData;
    const { islands } = strategy;
    if (strategy.first === 'give-up') return giveUp(trial);
    const left = this.searches.slice();
    const { shortcut } = this.perks;
    let island = crew.place.on === 'island' ? crew.place.island : null;
    let beach = beachOf(chart, crew);
    let stage = 0;
    this.station = null;
    this.hurry = strategy.hurry;
    this.open(trial, left, island);
    if (crew.place.on === 'stones' && sampled.men > 0) this.cross(trial, crew.place.passed, crew.place.stone);

    while (!crew.idol && crew.place.on !== 'stones' && sampled.men > 0 && trial.turns < longestRace) {
      while (left[stage] === 0) stage += 1;
      if (oddsOfTemple(sampled.men, sampled.red, sampled.black, lastStone - shortcut) >= strategy.enough)
        stage = islands.length;
      const target = islands[stage] ?? 'temple';
      const isThere = beachRound(chart, target) === beach;
      if (isThere && target === 'temple' && island === null) {
        this.cross(trial, shortcut, shortcut);
        break;
      }
      if (
        trial.turns > 0 &&
        !strategy.plain &&
        isHopeless(sampled, (left[stage] ?? 0) + (left[stage + 1] ?? 0))
      )
        return giveUp(trial);
      if (island !== null && island !== target) {
        trial.turns += 1;
        island = null;
        meet(trial, 'beach');
      } else if (isThere && target !== 'temple') {
        trial.turns += 1;
        island = target;
        if (luck.meet(sampled, 'island') === 'quiet')
          left[stage] = luck.search(sampled) ? (left[stage] ?? 1) - 1 : 0;
      } else {
        const end = this.sail(trial, stage);
        if (end !== 'landed') return end;
        sampled.landing = beach = beachRound(chart, target);
      }
      this.hurry = undefined;
    }
    if (island !== null && sampled.men > 0) trial.turns += 1;
    const end = this.sail(trial, islands.length + 1);
    return end === 'landed' ? 'out' : end;
  }

  private open(trial: Trial, left: number[], island: number | null): void {
    const { opening, crew } = this;
    if (!opening) return;
    const { luck, crew: sampled } = trial;
    const stage = island === null ? -1 : this.strategy.islands.indexOf(island);
    if ('dig' in opening) {
      if (!luck.dig(sampled, valueOf(opening.dig.card), opening.dig.found) && stage >= 0) left[stage] = 0;
      return;
    }
    const meeting = luck.face(sampled, opening.foes, terrainOf(crew), opening.stands);
    if (island === null) trial.turns += Number(meeting === 'fled');
    else if (meeting === 'quiet' && searchesLeftOn(this.staticData.options, crew, island) > 0) {
      const isOpen = luck.search(sampled);
      if (stage >= 0) left[stage] = isOpen ? (left[stage] ?? 1) - 1 : 0;
    }
  }

  /** Over the stones, and down to the beach. It has already stepped as far as `stone`. */
  private cross(trial: Trial, passed: number, stone: number): void {
    const { templeRun, relief } = this.staticData.options;
    if (templeRun || relief) this.crossByStraws(trial, passed, stone);
    else this.crossByOdds(trial, passed);
    if (trial.crew.men === 0) return;
    trial.crew.idol = true;
    trial.turns += 1;
    meet(trial, 'beach');
  }

  /** Whether anyone survives goes by the exact odds, and only the rest by the straws. */
  private crossByOdds(trial: Trial, passed: number): void {
    const { luck, crew: sampled } = trial;
    const turnsFor = (stones: number) => Math.ceil(stones / this.staticData.options.stonesPerTurn);
    const odds = oddsOfTemple(sampled.men, sampled.red, sampled.black, lastStone - passed);
    let stones = 0;
    for (; passed + stones < lastStone && sampled.men > 0; stones++) luck.drawStraw(sampled);
    const lasted = sampled.men > 0 ? Math.max(1, stones - 1) : stones;
    trial.dies(trial.turns + turnsFor(lasted), trial.weight * (1 - odds));
    trial.weight *= odds;
    sampled.men ||= 1;
    trial.turns += turnsFor(lastStone - passed);
  }

  /** B51, B53: where the pace depends on the straws, or the next crew does. */
  private crossByStraws(trial: Trial, passed: number, stone: number): void {
    const { luck, crew: sampled } = trial;
    const { stonesPerTurn } = this.staticData.options;
    const draw = (straws: number) => {
      for (let n = 0; n < straws && sampled.men > 0; n++) luck.drawStraw(sampled);
    };
    draw(stone - passed);
    let dared = this.strategy.runs ?? 0;
    for (let left = lastStone - Math.max(passed, stone); left > 0 && sampled.men > 0;) {
      const runs =
        left > stonesPerTurn &&
        (this.hurry ?? (dared > 0 || (!this.strategy.plain && this.costs.runs(sampled, left))));
      const stones = Math.min(left, stonesPerTurn * (runs ? 2 : 1));
      this.hurry = undefined;
      draw(stones + Number(runs));
      left -= stones;
      dared -= Number(runs);
      trial.turns += 1;
    }
  }

  /** `stage` is the place of the next island in the strategy, or one more for the temple and two for the exit. */
  private sail(trial: Trial, stage: number): Ending | 'landed' {
    const { crew: sampled } = trial;
    while (sampled.men > 0 && trial.turns < longestRace) {
      const { to, length, cost, beyond } = this.hop(stage, sampled);
      const isStuck = cost === Infinity || (sampled.integrity === 0 && !this.staticData.options.swimming);
      if (isStuck || (trial.turns > 0 && this.isTooFar(sampled, stage, cost))) return giveUp(trial);
      trial.turns += 1;
      let boost = this.boost(sampled, length, beyond);
      for (let left = length - rangeIn(sampled) - boost; left > 0 && sampled.men > 0;) {
        meet(trial, 'deep', boost > 0);
        trial.turns += Number(sampled.men > 0);
        boost = this.boost(sampled, left, beyond);
        left -= rangeIn(sampled) + boost;
      }
      if (sampled.men <= 0) break;
      if (to === null) return 'out';
      this.station = to;
      const lands = this.stations.all[to]?.landing;
      meet(trial, lands ? 'beach' : 'shallows', boost > 0);
      if (lands) return 'landed';
    }
    return 'dead';
  }

  /** B48: how much further this move goes. */
  private boost(sampled: SampledCrew, length: number, beyond: number): number {
    const { hurry } = this;
    this.hurry = undefined;
    const [boost, range] = [boostOf(this.staticData.options, sampled.integrity), rangeIn(sampled)];
    if (boost === 0 || length <= range) return 0;
    if (this.strategy.plain) return sampled.idol && beyond === 0 && length <= range + boost ? boost : 0;
    return (hurry ?? isWorthSteam(length, range, beyond)) ? boost : 0;
  }

  private isTooFar(sampled: SampledCrew, stage: number, cost: number): boolean {
    const { islands, plain, deepCost } = this.strategy;
    const { stonesPerTurn, relief } = this.staticData.options;
    const aim = stage > islands.length ? 'withIdol' : 'without';
    if (plain) return aim === 'without' && sampled.integrity === 0 && cost > 5;
    if (relief) return rangeIn(sampled) <= wreck.range && cost > wreck[aim];
    const ashore = aim === 'withIdol' ? 0 : lastStone / stonesPerTurn + 4 * (islands.length - stage);
    return cost / (1.25 + deepCost / 2) + ashore > this.afresh * patience[aim];
  }

  private hop(stage: number, sampled: SampledCrew): Hop {
    // Ranges are taken in threes, except the one that it has now, so that few ways have to be found.
    const exact = rangeIn(sampled);
    const range = exact === rangeOf(this.crew) ? exact : Math.max(3, exact - (exact % 3));
    const key = (((this.station ?? -1) + 1) * 8 + stage) * mostRange + range;
    const known = this.hops.get(key);
    if (known) return known;
    const { islands, plain, deepCost } = this.strategy;
    const { chart, options } = this.staticData;
    const all: Target[] = [...islands, 'temple', 'exit'];
    const targets = all.slice(stage, plain ? stage + 1 : undefined);
    const way = Way.to(chart, targets, { range, boost: plain ? 0 : boostOf(options, range), deepCost });
    const hop = way.hopFrom(this.station ?? this.distances);
    this.hops.set(key, hop);
    return hop;
  }
}

function giveUp(trial: Trial): Ending {
  trial.turns += 1;
  return 'gave-up';
}

/** A crew that flees has its move to make again. */
function meet(trial: Trial, terrain: Terrain, steamed = false): void {
  if (trial.luck.meet(trial.crew, terrain, steamed) === 'fled') trial.turns += 1;
}
