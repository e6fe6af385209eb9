import { beachRound, islandOf } from '../../../rules/bog-a-ten/chart/chart';
import { beachOf, fullCrew, rangeOf, soundLaunch } from '../../../rules/bog-a-ten/crew';
import { oddsOfTemple } from '../../../rules/bog-a-ten/odds';
import type { Charted } from '../../../rules/bog-a-ten/play';
import { nextIsland } from '../../../rules/bog-a-ten/proposed-move';
import { searchesLeftOn } from '../../../rules/bog-a-ten/search';
import type { Crew } from '../../../rules/bog-a-ten/state';
import { lastStone } from '../../../rules/bog-a-ten/temple';
import type { Perils, Runner } from './perils';
import { type Fix, Stations } from './stations';
import { freshStart, goodOdds, isHopeless, patience } from './tours';
import { type Hop, type Target, Way } from './ways';

/** Search these islands until the odds in the temple are `enough`, and then go in. `dread` is as a `Way` has it. */
export interface Plan {
  islands: number[];
  enough: number;
  dread: number;
  first?: 'give-up' | 'swim';
  /** As the app proposes: each landing is the nearest, and it never starts again while it has a launch. */
  plain?: boolean;
}

/** A race that lasts so long counts as lost. */
export const longestRace = 100;

export const usualDread = 0.6;

/** What a crew does that takes every proposal. */
export function plainPlan(scenery: Charted, crew: Crew): Plan {
  const islands: number[] = [];
  for (
    let then = crew, next;
    !crew.idol && islands.length < 2 && (next = nextIsland(scenery, then)) !== 'temple';
  ) {
    islands.push(next);
    const place = { on: 'island', island: next } as const;
    then = {
      ...then,
      place,
      at: islandOf(scenery.chart, next).centre,
      boundFor: null,
      searches: then.searches.with(next, 2),
    };
  }
  return { islands, enough: Infinity, dread: 0, plain: true };
}

type Ending = 'out' | 'dead' | 'gave-up';

/** A plan from one starting point, with each hop kept as it is found. */
class Attempt {
  readonly left: number[];
  private readonly hops = new Map<number, Hop>();
  private readonly fix: Fix;

  constructor(
    private readonly scenery: Charted,
    readonly crew: Crew,
    readonly plan: Plan,
  ) {
    this.left = plan.islands.map((island) => searchesLeftOn(scenery.options, crew, island));
    this.fix = Stations.of(scenery.chart).fixOf(crew.at);
  }

  /** `stage` is the place of the next island in the plan, or one more for the temple and two for the exit. */
  hop(from: number | null, stage: number, range: number): Hop {
    // Ranges are taken in threes, except the one that it has now, so that few ways have to be found.
    const rough = range === rangeOf(this.crew) ? range : Math.max(3, range - (range % 3));
    const key = (((from ?? -1) + 1) * 8 + stage) * 32 + rough;
    let hop = this.hops.get(key);
    if (hop) return hop;
    const targets: Target[] = [...this.plan.islands, 'temple', 'exit'];
    hop = Way.to(
      this.scenery.chart,
      targets.slice(stage, this.plan.plain ? stage + 1 : undefined),
      rough,
      this.plan.dread,
    ).hopFrom(from ?? this.fix);
    this.hops.set(key, hop);
    return hop;
  }
}

/** One crew's race to the exit by one plan, played again and again with sampled luck. */
export class Race {
  private readonly first: Attempt;
  private readonly again: Attempt;
  private readonly afresh: number;
  private readonly stations: Stations;
  private turns = 0;
  /** The station that it is at. Null until it leaves the place where the attempt began. */
  private station: number | null = null;

  constructor(
    private readonly scenery: Charted,
    crew: Crew,
    plan: Plan,
    private readonly perils: Perils,
  ) {
    const fresh = freshStart(scenery, crew);
    this.first = new Attempt(scenery, crew, plan);
    const anew = plan.plain
      ? plainPlan(scenery, fresh.crew)
      : { islands: fresh.islands, enough: goodOdds, dread: usualDread };
    this.again = new Attempt(scenery, fresh.crew, anew);
    this.afresh = fresh.turns;
    this.stations = Stations.of(scenery.chart);
  }

  /** How many moves it takes to get out. */
  run(sample: number): number {
    const { crew, plan } = this.first;
    this.perils.rewind(sample);
    this.turns = Number(plan.first === 'give-up');
    const { men, integrity, tokens } = crew;
    const runner = {
      men,
      integrity: plan.first === 'swim' ? 0 : integrity,
      red: tokens.red,
      black: tokens.black,
    };
    let end =
      plan.first === 'give-up' || crew.status === 'restarting' ? 'gave-up' : this.play(runner, this.first);
    while (end !== 'out' && this.turns < longestRace) {
      if (end === 'dead' && this.scenery.options.elimination) return longestRace;
      end = this.play({ men: fullCrew, integrity: soundLaunch, red: 0, black: 0 }, this.again);
    }
    return Math.min(this.turns, longestRace);
  }

  private play(runner: Runner, attempt: Attempt): Ending {
    const { perils } = this;
    const { chart } = this.scenery;
    const { crew, plan } = attempt;
    const { islands } = plan;
    const left = attempt.left.slice();
    let island = crew.place.on === 'island' ? crew.place.island : null;
    let beach = beachOf(chart, crew);
    let stage = 0;
    this.station = null;
    if (crew.place.on === 'stones') this.cross(runner, crew.place.passed);

    while (!crew.idol && crew.place.on !== 'stones' && runner.men > 0 && this.turns < longestRace) {
      while (left[stage] === 0) stage += 1;
      if (oddsOfTemple(runner.men, runner.red, runner.black) >= plan.enough) stage = islands.length;
      const target = islands[stage] ?? 'temple';
      const isThere = beachRound(chart, target) === beach;
      if (isThere && target === 'temple' && island === null) {
        this.cross(runner, 0);
        break;
      }
      this.turns += 1;
      if (this.turns > 1 && !plan.plain && isHopeless(runner, (left[stage] ?? 0) + (left[stage + 1] ?? 0)))
        return 'gave-up';
      if (island !== null && island !== target) {
        island = null;
        perils.meet(runner, 'beach');
      } else if (isThere && target !== 'temple') {
        island = target;
        if (perils.meet(runner, 'island')) continue;
        perils.search(runner);
        left[stage] = (left[stage] ?? 1) - 1;
      } else {
        this.turns -= 1;
        const end = this.sail(runner, attempt, stage);
        if (end !== 'landed') return end;
        beach = beachRound(chart, target);
      }
    }
    if (island !== null) this.turns += 1;
    const end = this.sail(runner, attempt, islands.length + 1);
    return end === 'landed' ? 'out' : end;
  }

  /** Over the stones, and down to the beach. */
  private cross(runner: Runner, passed: number): void {
    let stones = 0;
    for (; passed + stones < lastStone && runner.men > 0; stones++) this.perils.drawStraw(runner);
    this.turns += Math.ceil(stones / this.scenery.options.stonesPerTurn);
    if (runner.men === 0) return;
    this.turns += 1;
    this.perils.meet(runner, 'beach');
  }

  private sail(runner: Runner, attempt: Attempt, stage: number): Ending | 'landed' {
    const { islands } = attempt.plan;
    const hasIdol = stage > islands.length;
    const ashore = hasIdol
      ? 0
      : lastStone / this.scenery.options.stonesPerTurn + 4 * (islands.length - stage);
    const most = this.afresh * (hasIdol ? patience.withIdol : patience.without);
    while (runner.men > 0 && this.turns < longestRace) {
      const { to, length, cost } = attempt.hop(this.station, stage, rangeOf(runner));
      const isStuck = cost === Infinity || (runner.integrity === 0 && !this.scenery.options.swimming);
      this.turns += 1;
      const isTooFar = attempt.plan.plain
        ? !hasIdol && runner.integrity === 0 && cost > 5
        : cost / (1.25 + attempt.plan.dread / 2) + ashore > most;
      if (isStuck || (this.turns > 1 && isTooFar)) return 'gave-up';
      for (let left = length - rangeOf(runner); left > 0 && runner.men > 0; left -= rangeOf(runner)) {
        this.perils.meet(runner, 'deep');
        this.turns += Number(runner.men > 0);
      }
      if (runner.men <= 0) break;
      if (to === null) return 'out';
      this.station = to;
      const lands = this.stations.all[to]?.landing;
      this.perils.meet(runner, lands ? 'beach' : 'shallows');
      if (lands) return 'landed';
    }
    return 'dead';
  }
}
