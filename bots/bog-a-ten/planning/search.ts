import type { Seat } from '../../../engine/game';
import type { Random } from '../../../engine/random';
import { isInWater, rangeOf } from '../../../rules/bog-a-ten/crew';
import { templeOddsOf } from '../../../rules/bog-a-ten/odds';
import { type Charted, crewAt } from '../../../rules/bog-a-ten/play';
import type { Crew, State } from '../../../rules/bog-a-ten/state';
import { Perils } from './perils';
import { longestRace, type Plan, plainPlan, Race, usualDread } from './race';
import { fullestTour, goodOdds, toursFor } from './tours';
import type { Target } from './ways';

/** The budget, in sampled races: for each rival, for a first look at every plan, and for the best few. */
const samples = { rival: 200, glance: 120, study: 500 };
const plansStudied = 3;

export interface Verdict {
  plan: Plan;
  /** The share of the sampled races that it wins. */
  wins: number;
  /** How many turns it takes on average. */
  turns: number;
  worth: number;
}

/** Where a plan takes a crew next. */
export const targetOf = (crew: Crew, { islands, enough }: Plan): Target =>
  crew.idol ? 'exit' : templeOddsOf(crew) >= enough ? 'temple' : (islands[0] ?? 'temple');

/** The same for plans that differ only in their order or their route. */
export function stepOf(crew: Crew, plan: Plan): string {
  const target = targetOf(crew, plan);
  return plan.first ?? String(typeof target === 'number' ? plan.islands.toSorted() : target);
}

function plansFor(scenery: Charted, crew: Crew): Plan[] {
  const straight: Plan = { islands: [], enough: 0, dread: usualDread };
  if (crew.place.on === 'stones') return [straight, { ...straight, first: 'give-up' }];
  const tours = crew.idol || templeOddsOf(crew) >= goodOdds ? [] : toursFor(scenery, crew);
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
    scenery.options.swimming && isInWater(crew) && rangeOf({ integrity: 0 }) > rangeOf(crew);
  return swimsFaster ? [...plans, { ...likeliest, dread: 0, first: 'swim' }] : plans;
}

/** The better bots plan. Anyone else is expected to take the app's proposals. */
function planOfRival(scenery: Charted, rival: Crew): Plan {
  if (rival.player !== 'club' && rival.player !== 'expert') return plainPlan(scenery, rival);
  const { islands } = fullestTour(toursFor(scenery, rival));
  return { islands, enough: goodOdds, dread: 0 };
}

/** For each number of moves that a crew might take, the chance that it is then first out. */
function chancesAgainst(scenery: Charted, rivals: Crew[], perils: Perils): number[] {
  const chances = Array<number>(longestRace + 1).fill(1);
  for (const [i, rival] of rivals.entries()) {
    const race = new Race(scenery, rival, planOfRival(scenery, rival), perils);
    const finishes = Array<number>(longestRace + 2).fill(0);
    for (let sample = 0; sample < samples.rival; sample++) {
      // One that has moved this turn makes its next move in the next.
      const turns = race.run(1000 * (i + 1) + sample) + Number(rival.done);
      finishes[turns] = (finishes[turns] ?? 0) + 1 / samples.rival;
    }
    let out = 0;
    for (const [turns, chance] of chances.entries()) {
      const level = finishes[turns] ?? 0;
      chances[turns] = chance * Math.max(0, 1 - out - level / 2);
      out += level;
    }
  }
  return chances.with(longestRace, 0);
}

/** Races each likely plan against the other crews, with luck that it samples. The best comes first. */
export function searchPlans(scenery: Charted, state: State, seat: Seat, random: Random): Verdict[] {
  const crew = crewAt(state, seat);
  const rivals = state.crews.filter(
    (other) => other !== crew && ['playing', 'restarting'].includes(other.status),
  );
  const perils = new Perils(scenery, 1 + rivals.length, random);
  const chances = chancesAgainst(scenery, rivals, perils);
  const races = new Map(plansFor(scenery, crew).map((plan) => [plan, new Race(scenery, crew, plan, perils)]));

  function judge(plan: Plan, many: number): Verdict {
    let [wins, turns] = [0, 0];
    for (let sample = 0; sample < many; sample++) {
      const taken = races.get(plan)?.run(sample) ?? longestRace;
      wins += (chances[taken] ?? 0) / many;
      turns += taken / many;
    }
    // Speed decides where there is nobody to beat, or no hope. What cannot be undone must be clearly better.
    return { plan, wins, turns, worth: wins - 0.002 * turns - (plan.first ? 0.005 : 0) };
  }

  const ranked = (plans: Plan[], many: number) =>
    plans.map((plan) => judge(plan, many)).sort((a, b) => b.worth - a.worth);
  const glanced = ranked([...races.keys()], samples.glance).map(({ plan }) => plan);
  // The best plan that begins another way is always studied, so that there is something to compare with.
  const other = glanced.find((plan) => glanced[0] && stepOf(crew, plan) !== stepOf(crew, glanced[0]));
  return ranked([...new Set([...glanced.slice(0, plansStudied), ...(other ? [other] : [])])], samples.study);
}
