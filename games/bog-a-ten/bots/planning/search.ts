import type { Seat } from '../../../../engine/game';
import type { Random } from '../../../../engine/random';
import { hurries } from '../../rules/gambles/hurry';
import { type Charted, crewAt } from '../../rules/play';
import { mayRunOn } from '../../rules/proposals/gambles';
import type { Crew, State } from '../../rules/state';
import { isCrossing } from '../../rules/turn/moves';
import type { Move } from '../../rules/turn/move-schema';
import { Field, type Score } from './field';
import { moveToTarget, steer } from './steering';
import { type Strategy, strategiesFor, stepOf, targetOf } from './strategies';

const mostStudied = 3;

export interface Rating extends Score {
  strategy: Strategy;
  /** The same strategy with its first move at the other pace, where there is a choice. */
  otherPace?: Score;
}

export function firstMoveOf(staticData: Charted, crew: Crew, strategy: Strategy): Move {
  if (strategy.first === 'give-up') return { move: 'give-up' };
  const target = targetOf(crew, strategy);
  const move: Move = isCrossing(crew) ? { move: 'keep' } : moveToTarget(staticData, crew, target);
  const targets = typeof target === 'number' ? [...strategy.islands, 'temple' as const] : [target];
  const swims = strategy.first === 'swim' && move.move === 'sail';
  const hurry = strategy.hurry ?? (strategy.runs && mayRunOn(staticData, crew, move) ? true : undefined);
  return steer(staticData, crew, swims ? { ...move, move: 'swim' } : move, {
    targets,
    deepCost: strategy.deepCost,
    hurry,
  });
}

/** Races each likely strategy against the other crews, with luck that it samples. The best comes first. */
export function rateStrategies(
  staticData: Charted,
  state: State,
  seat: Seat,
  random: Random,
  oneTry = false,
): Rating[] {
  const crew = crewAt(state, seat);
  const field = new Field(staticData, state, seat, random, oneTry);
  const { glance, study } = field.budget;
  const likely = strategiesFor(staticData, crew).filter(({ first }) => !oneTry || first !== 'give-up');
  const ranked = (strategies: Strategy[], samples: number): Rating[] =>
    strategies
      .map((strategy) => ({ strategy, ...field.score({ crew, strategy }, samples) }))
      .sort((a, b) => b.worth - a.worth);

  /** B48, B51. The pace that the samples took is one of the two. */
  function paced(rating: Rating): Rating {
    const { fullSteam, templeRun } = staticData.options;
    if (!fullSteam && !templeRun) return rating;
    const isHurried = (hurry?: boolean) =>
      hurries(firstMoveOf(staticData, crew, { ...rating.strategy, hurry }));
    const usual = isHurried();
    if (isHurried(!usual) === usual) return rating;
    const [other = rating] = ranked([{ ...rating.strategy, hurry: !usual }], study);
    return other.worth > rating.worth ? { ...other, otherPace: rating } : { ...rating, otherPace: other };
  }

  const glanced = ranked(likely, glance).map(({ strategy }) => strategy);
  // The best strategy that begins another way is always studied, so that there is something to compare with.
  const other = glanced.find((strategy) => glanced[0] && stepOf(crew, strategy) !== stepOf(crew, glanced[0]));
  const studied = ranked([...new Set([...glanced.slice(0, mostStudied), ...(other ? [other] : [])])], study);
  return studied.map((rating, i) => (i === 0 ? paced(rating) : rating));
}
