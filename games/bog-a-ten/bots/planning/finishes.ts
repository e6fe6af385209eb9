import { cached } from '../../../../engine/lists';
import { seeded } from '../../../../engine/random';
import type { Charted } from '../../rules/play';
import type { Crew } from '../../rules/state';
import { Perils } from './perils';
import { type Plan, plainPlan, usualDread } from './plans';
import { longestRace, Race, type Tally } from './race';
import { freshStart, goodOdds } from './tours';

/** For each number of moves, the chance that a crew is out after just so many. */
export type Finishes = Float64Array;

/** Adds what follows from starting again. `afresh` may be the result itself, since a new attempt can fail too. */
function withRestarts({ out, again }: Tally, afresh?: Finishes): Finishes {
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

/** It is worked out once, so it can have many samples. They have a seed of their own, so that keeping it changes nothing. */
const freshSamples = 3000;

function finishesAfresh(staticData: Charted, crew: Crew, plain: boolean, crews: number): Finishes {
  const all = cached(known, staticData, () => new Map());
  return cached(all, `${crew.mark}/${plain}/${crews > 1}`, () => {
    const { crew: fresh, islands } = freshStart(staticData, crew);
    const plan = plain ? plainPlan(staticData, fresh) : { islands, enough: goodOdds, dread: usualDread };
    const perils = new Perils(staticData, crews, seeded('afresh'));
    return withRestarts(new Race(staticData, fresh, plan).tally(perils, freshSamples));
  });
}

/** When a crew gets out without starting again. */
export const finishesInOneTry: typeof finishesOf = (staticData, crew, plan, perils, samples) =>
  new Race(staticData, crew, plan).tally(perils, samples).out;

/** When a crew gets out. Only its present attempt is sampled, which leaves far less to luck than sampling them all. */
export function finishesOf(
  staticData: Charted,
  crew: Crew,
  plan: Plan,
  perils: Perils,
  samples: number,
): Finishes {
  const afresh = finishesAfresh(staticData, crew, plan.plain === true, perils.crews);
  if (crew.status === 'restarting') return afresh;
  const race = new Race(staticData, crew, plan);
  return withRestarts(race.tally(perils, plan.first === 'give-up' ? 1 : samples), afresh);
}
