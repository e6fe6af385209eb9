import type { Seat } from '../../../../engine/game';
import type { Random } from '../../../../engine/random';
import { type Charted, crewAt } from '../../rules/play';
import type { Crew, State } from '../../rules/state';
import { finishesInOneTry, finishesOf } from './finishes';
import { Luck } from './luck';
import { type Strategy, strategyOfRival, strategiesFor, stepOf } from './strategies';
import { longestRace } from './race';

/** The budget, in sampled attempts: for each rival, for a first look at every strategy, and for the best few. */
const samples = { rival: 400, glance: 200, study: 1200 };
const mostStudied = 3;

export interface Rating {
  strategy: Strategy;
  /** The chance that it is first out. */
  wins: number;
  /** How many turns it takes on average. */
  turns: number;
  worth: number;
}

/** For each number of moves that a crew might take, the chance that it is then first out. */
function chancesAgainst(staticData: Charted, rivals: Crew[], luck: Luck): number[] {
  const chances = Array<number>(longestRace).fill(1);
  for (const rival of rivals) {
    const finishes = finishesOf(staticData, rival, strategyOfRival(staticData, rival), luck, samples.rival);
    let out = 0;
    for (const [turns, chance] of chances.entries()) {
      // One that has moved this turn, or waits to start again, makes its next move in the next.
      const level = finishes[turns - Number(rival.done || rival.status === 'restarting')] ?? 0;
      chances[turns] = chance * Math.max(0, 1 - out - level / 2);
      out += level;
    }
  }
  return chances;
}

/**
 * Races each likely strategy against the other crews, with luck that it samples. The best comes first.
 * With `oneTry`, to start again is to lose.
 */
export function rateStrategies(
  staticData: Charted,
  state: State,
  seat: Seat,
  random: Random,
  oneTry = false,
): Rating[] {
  const crew = crewAt(state, seat);
  const rivals = state.crews.filter(
    (other) => other !== crew && ['playing', 'restarting'].includes(other.status),
  );
  const luck = new Luck(staticData, 1 + rivals.length, random);
  const chances = chancesAgainst(staticData, rivals, luck);
  const finishes = oneTry ? finishesInOneTry : finishesOf;
  const likely = strategiesFor(staticData, crew).filter(({ first }) => !oneTry || first !== 'give-up');

  function judge(strategy: Strategy, many: number): Rating {
    let [wins, turns] = [0, longestRace];
    for (const [taken, chance] of finishes(staticData, crew, strategy, luck, many).entries()) {
      wins += chance * (chances[taken] ?? 0);
      turns -= chance * (longestRace - taken);
    }
    // Speed decides where there is nobody to beat, or no hope. What cannot be undone must be clearly better.
    return { strategy, wins, turns, worth: wins - 0.0005 * turns - (strategy.first ? 0.003 : 0) };
  }

  const ranked = (strategies: Strategy[], many: number) =>
    strategies.map((strategy) => judge(strategy, many)).sort((a, b) => b.worth - a.worth);
  const glanced = ranked(likely, samples.glance).map(({ strategy }) => strategy);
  // The best strategy that begins another way is always studied, so that there is something to compare with.
  const other = glanced.find((strategy) => glanced[0] && stepOf(crew, strategy) !== stepOf(crew, glanced[0]));
  return ranked([...new Set([...glanced.slice(0, mostStudied), ...(other ? [other] : [])])], samples.study);
}
