import { islandOf } from '../../rules/chart/chart';
import { isInWater, rangeOf } from '../../rules/crew';
import { templeOddsOf } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { nextIsland } from '../../rules/proposals/move';
import type { Crew } from '../../rules/state';
import { fullestTour, goodOdds, toursFor } from './tours';
import type { Target } from './ways';

/** Search these islands until the odds in the temple are `enough`, and then go in. `Way` explains `deepCost`. */
export interface Strategy {
  islands: number[];
  enough: number;
  deepCost: number;
  first?: 'give-up' | 'swim';
  /** As the app proposes: each landing is the nearest, and it never starts again while it has a launch. */
  plain?: boolean;
}

export const usualDeepCost = 0.6;

/** What a crew does that takes every proposal. */
export function plainStrategy(staticData: Charted, crew: Crew): Strategy {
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
  return { islands, enough: Infinity, deepCost: 0, plain: true };
}

/** Where a strategy takes a crew next. */
export const targetOf = (crew: Crew, { islands, enough }: Strategy): Target =>
  crew.idol ? 'exit' : templeOddsOf(crew) >= enough ? 'temple' : (islands[0] ?? 'temple');

/** A key for what a strategy does next. It is equal for strategies that differ only in their order or their route. */
export function stepOf(crew: Crew, strategy: Strategy): string {
  const target = targetOf(crew, strategy);
  return strategy.first ?? String(typeof target === 'number' ? strategy.islands.toSorted() : target);
}

/** The strategies that are worth racing. */
export function strategiesFor(staticData: Charted, crew: Crew): Strategy[] {
  const straight: Strategy = { islands: [], enough: 0, deepCost: usualDeepCost };
  if (crew.place.on === 'stones') return [straight, { ...straight, first: 'give-up' }];
  const tours = crew.idol || templeOddsOf(crew) >= goodOdds ? [] : toursFor(staticData, crew);
  const best = (length: number, most: number) =>
    tours.filter(({ islands }) => islands.length === length).slice(0, most);
  const searching = [...best(2, 4), ...best(1, 2)].map(({ islands }) => ({
    islands,
    enough: goodOdds,
    deepCost: usualDeepCost,
  }));
  const [likeliest = straight] = searching;
  const strategies: Strategy[] = [straight, ...searching, { ...straight, first: 'give-up' }];
  if (crew.place.on !== 'island')
    strategies.push({ ...likeliest, deepCost: 0 }, { ...likeliest, deepCost: 2 });
  const swimsFaster =
    staticData.options.swimming && isInWater(crew) && rangeOf({ integrity: 0 }) > rangeOf(crew);
  return swimsFaster ? [...strategies, { ...likeliest, deepCost: 0, first: 'swim' }] : strategies;
}

/** The better bots plan ahead. Anyone else is expected to take the app's proposals. */
export function strategyOfRival(staticData: Charted, rival: Crew): Strategy {
  if (rival.player !== 'club' && rival.player !== 'expert') return plainStrategy(staticData, rival);
  const { islands } = fullestTour(toursFor(staticData, rival));
  return { islands, enough: goodOdds, deepCost: 0 };
}
