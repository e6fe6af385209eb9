import { islandOf } from '../../rules/chart/chart';
import { isInWater, rangeOf } from '../../rules/crew';
import { templeOddsOf } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { enoughOdds, nextIsland } from '../../rules/proposals/move';
import type { Crew } from '../../rules/state';
import { isCrossing } from '../../rules/turn/moves';
import { lastStone } from '../../rules/turn/temple';
import { bestTour, goodOdds, toursFor, toursWithRisk } from './tours';
import type { Target } from './ways';

/** Search these islands until the odds in the temple are `enough`, and then go in. `Sailing` explains `deepCost`. */
export interface Strategy {
  islands: number[];
  enough: number;
  deepCost: number;
  first?: 'give-up' | 'swim';
  /** B48, B51: whether its first move is hurried. Otherwise it hurries where that saves turns on average. */
  hurry?: boolean;
  /** B51: it runs at least so many times, whatever the odds. A crew that is behind may need them all. */
  runs?: number;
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
  const { digging, relief } = staticData.options;
  return { islands, enough: digging || relief ? enoughOdds.afloat : Infinity, deepCost: 0, plain: true };
}

/** Where a strategy takes a crew next. */
export const targetOf = (crew: Crew, { islands, enough }: Strategy): Target =>
  crew.idol ? 'exit' : templeOddsOf(crew) >= enough ? 'temple' : (islands[0] ?? 'temple');

/** A key for what a strategy does next. It is equal for strategies that differ only in their order or their route. */
export function stepOf(crew: Crew, strategy: Strategy): string {
  const target = targetOf(crew, strategy);
  return strategy.first ?? String(typeof target === 'number' ? strategy.islands.toSorted() : target);
}

/** B53: odds that are worth no detour where a death costs little, and those that are not worth one more turn. */
const [fairOdds, sureOdds] = [0.8, 0.99];

/** The best few tours. The best of all may also be cut short. */
function searchesWithRelief(staticData: Charted, crew: Crew, most: number): Strategy[] {
  const odds = templeOddsOf(crew);
  if (crew.idol || odds >= sureOdds) return [];
  const tours = toursWithRisk(staticData, crew);
  return [1, 2].flatMap((length) =>
    tours
      .filter(({ islands }) => islands.length === length)
      .slice(0, most)
      .map(({ islands }) => {
        const enough = length === 1 ? sureOdds : odds < fairOdds ? fairOdds : goodOdds;
        return { islands, enough, deepCost: usualDeepCost };
      }),
  );
}

function searchesFor(staticData: Charted, crew: Crew, most: number): Strategy[] {
  if (staticData.options.relief) return searchesWithRelief(staticData, crew, most);
  const tours = crew.idol || templeOddsOf(crew) >= goodOdds ? [] : toursFor(staticData, crew);
  const best = (length: number) =>
    tours.filter(({ islands }) => islands.length === length).slice(0, length * most);
  return [...best(2), ...best(1)].map(({ islands }) => ({
    islands,
    enough: goodOdds,
    deepCost: usualDeepCost,
  }));
}

const straight: Strategy = { islands: [], enough: 0, deepCost: usualDeepCost };

/** B51: the same strategy with more nerve in the temple. */
const bolder = ({ options }: Charted, crew: Crew, strategy: Strategy): Strategy[] =>
  options.templeRun && (!crew.idol || isCrossing(crew))
    ? [2, lastStone].map((runs) => ({ ...strategy, runs }))
    : [];

/** A few strategies, for judging something other than a move. */
export const mainStrategies = (staticData: Charted, crew: Crew): Strategy[] =>
  crew.place.on === 'stones' ? [straight] : [straight, ...searchesFor(staticData, crew, 1)];

/** The strategies that are worth racing. */
export function strategiesFor(staticData: Charted, crew: Crew): Strategy[] {
  if (crew.place.on === 'stones')
    return [straight, { ...straight, first: 'give-up' }, ...bolder(staticData, crew, straight)];
  const searching = searchesFor(staticData, crew, 2);
  const [likeliest = straight] = searching;
  const strategies: Strategy[] = [straight, ...searching, { ...straight, first: 'give-up' }];
  for (const strategy of new Set([straight, likeliest]))
    strategies.push(...bolder(staticData, crew, strategy));
  if (crew.place.on !== 'island')
    strategies.push({ ...likeliest, deepCost: 0 }, { ...likeliest, deepCost: 2 });
  const swimsFaster =
    staticData.options.swimming && isInWater(crew) && rangeOf({ ...crew, integrity: 0 }) > rangeOf(crew);
  return swimsFaster ? [...strategies, { ...likeliest, deepCost: 0, first: 'swim' }] : strategies;
}

/** The better bots plan ahead. Anyone else is expected to take the app's proposals. */
export function strategyOfRival(staticData: Charted, rival: Crew): Strategy {
  if (rival.player !== 'club' && rival.player !== 'expert') return plainStrategy(staticData, rival);
  const { islands } = bestTour(staticData, rival);
  return { islands, enough: goodOdds, deepCost: 0 };
}
