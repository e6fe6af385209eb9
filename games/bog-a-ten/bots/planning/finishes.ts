import { cached } from '../../../../engine/lists';
import { seeded } from '../../../../engine/random';
import { freshCrew } from '../../rules/gambles/relief';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { Luck } from './luck';
import { plainStrategy, usualDeepCost } from './strategies';
import { longestRace } from './attempt';
import { type Endings, type Entry, race } from './race';
import { freshStart, goodOdds } from './tours';

/** For each number of moves, the chance that a crew is out after just so many. */
type Finishes = Float64Array;

/** Adds what follows from starting again. `afresh` may be the result itself, since a new attempt can fail too. */
function withRestarts({ out, again }: Endings, afresh?: Finishes): Finishes {
  const finishes = out.slice();
  for (let turns = 1; turns < longestRace; turns++) {
    for (let ended = 0; ended < turns; ended++) {
      finishes[turns] =
        (finishes[turns] ?? 0) + (again[ended] ?? 0) * ((afresh ?? finishes)[turns - ended] ?? 0);
    }
  }
  return finishes;
}

const known = new WeakMap<Charted, Map<string, Finishes>>();

/**
 * A fresh start is sampled once and cached, so it can afford many samples. Its own seed keeps the cache from
 * changing any decision.
 */
const freshSamples = 3000;

function finishesAfresh(staticData: Charted, crew: Crew, plain: boolean, crews: number): Finishes {
  const all = cached(known, staticData, () => new Map());
  return cached(all, `${crew.mark}/${plain}/${crews > 1}`, () => {
    const { crew: fresh, islands } = freshStart(staticData, crew);
    const strategy = plain
      ? plainStrategy(staticData, fresh)
      : { islands, enough: goodOdds, deepCost: usualDeepCost };
    const luck = new Luck(staticData, crews, seeded('afresh'));
    const entry = { crew: freshCrew(staticData, fresh, 0), strategy };
    return withRestarts(race(staticData, entry, luck, freshSamples));
  });
}

/** When a crew gets out without starting again. */
export const finishesInOneTry: typeof finishesOf = (staticData, entry, luck, samples) =>
  race(staticData, entry, luck, samples, true).out;

/** When a crew gets out. A new start from its mark is not sampled again, which leaves far less to luck. */
export function finishesOf(staticData: Charted, entry: Entry, luck: Luck, samples: number): Finishes {
  const { crew, strategy } = entry;
  const afresh = () => finishesAfresh(staticData, crew, strategy.plain === true, luck.crews);
  if (crew.status === 'restarting') return afresh();
  const isCertain = strategy.first === 'give-up' && !crew.landing;
  const endings = race(staticData, entry, luck, isCertain ? 1 : samples);
  return endings.again.some((chance) => chance > 0) ? withRestarts(endings, afresh()) : endings.out;
}
