import type { Seat } from '../../../../engine/game';
import type { Random } from '../../../../engine/random';
import { type Charted, crewAt } from '../../rules/play';
import type { Crew, State } from '../../rules/state';
import { finishesInOneTry, finishesOf } from './finishes';
import { Perils } from './perils';
import { type Plan, planOfRival, plansFor, stepOf } from './plans';
import { longestRace } from './race';

/** The budget, in sampled attempts: for each rival, for a first look at every plan, and for the best few. */
const samples = { rival: 400, glance: 200, study: 1200 };
const plansStudied = 3;

export interface Verdict {
  plan: Plan;
  /** The chance that it is first out. */
  wins: number;
  /** How many turns it takes on average. */
  turns: number;
  worth: number;
}

/** For each number of moves that a crew might take, the chance that it is then first out. */
function chancesAgainst(staticData: Charted, rivals: Crew[], perils: Perils): number[] {
  const chances = Array<number>(longestRace).fill(1);
  for (const rival of rivals) {
    const finishes = finishesOf(staticData, rival, planOfRival(staticData, rival), perils, samples.rival);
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
 * Races each likely plan against the other crews, with luck that it samples. The best comes first.
 * With `oneTry`, to start again is to lose.
 */
export function searchPlans(
  staticData: Charted,
  state: State,
  seat: Seat,
  random: Random,
  oneTry = false,
): Verdict[] {
  const crew = crewAt(state, seat);
  const rivals = state.crews.filter(
    (other) => other !== crew && ['playing', 'restarting'].includes(other.status),
  );
  const perils = new Perils(staticData, 1 + rivals.length, random);
  const chances = chancesAgainst(staticData, rivals, perils);
  const finishes = oneTry ? finishesInOneTry : finishesOf;
  const likely = plansFor(staticData, crew).filter(({ first }) => !oneTry || first !== 'give-up');

  function judge(plan: Plan, many: number): Verdict {
    let [wins, turns] = [0, longestRace];
    for (const [taken, chance] of finishes(staticData, crew, plan, perils, many).entries()) {
      wins += chance * (chances[taken] ?? 0);
      turns -= chance * (longestRace - taken);
    }
    // Speed decides where there is nobody to beat, or no hope. What cannot be undone must be clearly better.
    return { plan, wins, turns, worth: wins - 0.0005 * turns - (plan.first ? 0.003 : 0) };
  }

  const ranked = (plans: Plan[], many: number) =>
    plans.map((plan) => judge(plan, many)).sort((a, b) => b.worth - a.worth);
  const glanced = ranked(likely, samples.glance).map(({ plan }) => plan);
  // The best plan that begins another way is always studied, so that there is something to compare with.
  const other = glanced.find((plan) => glanced[0] && stepOf(crew, plan) !== stepOf(crew, glanced[0]));
  return ranked([...new Set([...glanced.slice(0, plansStudied), ...(other ? [other] : [])])], samples.study);
}
