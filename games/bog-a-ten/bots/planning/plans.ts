import { islandOf } from '../../rules/chart/chart';
import { isInWater, rangeOf } from '../../rules/crew';
import { templeOddsOf } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { nextIsland } from '../../rules/proposals/move';
import type { Crew } from '../../rules/state';
import { fullestTour, goodOdds, toursFor } from './tours';
import type { Target } from './ways';

/** Search these islands until the odds in the temple are `enough`, and then go in. `dread` is as a `Way` has it. */
export interface Plan {
  islands: number[];
  enough: number;
  dread: number;
  first?: 'give-up' | 'swim';
  /** As the app proposes: each landing is the nearest, and it never starts again while it has a launch. */
  plain?: boolean;
}

export const usualDread = 0.6;

/** What a crew does that takes every proposal. */
export function plainPlan(staticData: Charted, crew: Crew): Plan {
  const islands: number[] = [];
  for (
    let then = crew, next;
    !crew.idol && islands.length < 2 && (next = nextIsland(staticData, then)) !== 'temple';
  ) {
    islands.push(next);
    const place = { on: 'island', island: next } as const;
    const at = islandOf(staticData.chart, next).centre;
    then = { ...then, place, at, boundFor: null, searches: then.searches.with(next, 2) };
  }
  return { islands, enough: Infinity, dread: 0, plain: true };
}

/** Where a plan takes a crew next. */
export const targetOf = (crew: Crew, { islands, enough }: Plan): Target =>
  crew.idol ? 'exit' : templeOddsOf(crew) >= enough ? 'temple' : (islands[0] ?? 'temple');

/** The same for plans that differ only in their order or their route. */
export function stepOf(crew: Crew, plan: Plan): string {
  const target = targetOf(crew, plan);
  return plan.first ?? String(typeof target === 'number' ? plan.islands.toSorted() : target);
}

/** The plans that are worth racing. */
export function plansFor(staticData: Charted, crew: Crew): Plan[] {
  const straight: Plan = { islands: [], enough: 0, dread: usualDread };
  if (crew.place.on === 'stones') return [straight, { ...straight, first: 'give-up' }];
  const tours = crew.idol || templeOddsOf(crew) >= goodOdds ? [] : toursFor(staticData, crew);
  const best = (length: number, most: number) =>
    tours.filter(({ islands }) => islands.length === length).slice(0, most);
  const searching = [...best(2, 4), ...best(1, 2)].map(({ islands }) => ({
    islands,
    enough: goodOdds,
    dread: usualDread,
  }));
  const [likeliest = straight] = searching;
  const plans: Plan[] = [straight, ...searching, { ...straight, first: 'give-up' }];
  if (crew.place.on !== 'island') plans.push({ ...likeliest, dread: 0 }, { ...likeliest, dread: 2 });
  const swimsFaster =
    staticData.options.swimming && isInWater(crew) && rangeOf({ integrity: 0 }) > rangeOf(crew);
  return swimsFaster ? [...plans, { ...likeliest, dread: 0, first: 'swim' }] : plans;
}

/** The better bots plan. Anyone else is expected to take the app's proposals. */
export function planOfRival(staticData: Charted, rival: Crew): Plan {
  if (rival.player !== 'club' && rival.player !== 'expert') return plainPlan(staticData, rival);
  const { islands } = fullestTour(toursFor(staticData, rival));
  return { islands, enough: goodOdds, dread: 0 };
}
