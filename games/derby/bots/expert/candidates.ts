import { type Bout, jamOf, skaterAt } from '../../rules/bout';
import { valueOfHeld } from '../../rules/cards/cards';
import { choosesSpeedCard, type StrategyPlay } from '../../rules/activation/from-hand';
import { isLastJam } from '../../rules/jam/jam';
import { isJammer } from '../../rules/skaters';
import { cellId } from '../../rules/track';
import { type Decision, optionsFor } from '../club';
import { marginOf } from '../club/calls';
import { effectOfPlay } from '../../rules/advice/move-reasons';
import { presetOf } from '../../rules/presets';
import { roundsInJam } from '../../rules/setup';
import { packCards } from '../club/pack-card';
import { pairPlays } from '../club/two-cards';
import { blocks, guards } from '../club/contact';
import { type Option, ranked } from '../club/option';
import { lays, plays } from '../club/pace';
import { type RouteOption, routes } from '../club/route';
import type { SearchJob } from './search';

/** The work for each kind of decision, in answers given in rollouts. */
const budgets = {
  singly: { call: 1250, star: 600, blockersRoute: 450, blockersThrust: 300, jammer: 250, contact: 150 },
  together: { pace: 400, play: 200, call: 200, foul: 100, contact: 100 },
  toTheEnd: { jammer: 1200, contact: 900, blocker: 900 },
};

/** The best of each kind of option, for so many kinds, as long as it is within `margin` of the best of all. */
function shortlist<T extends Option>(
  options: T[],
  most: number,
  margin: number,
  kindOf: (option: T) => unknown,
): T[] {
  const kinds = new Map<unknown, T>();
  const sorted = ranked(options);
  const least = (sorted[0]?.worth ?? 0) - margin;
  for (const option of sorted)
    if (kinds.size < most && option.worth >= least && !kinds.has(kindOf(option)))
      kinds.set(kindOf(option), option);
  return [...kinds.values()];
}

const ranksOf = ({ answer }: Option<{ cards: number[] }>) => answer.cards.map(valueOfHeld).join();

const kindOfPlay = ({ answer: { thrust, card } }: Option<StrategyPlay>) =>
  `${thrust}/${card === 'deck' ? card : valueOfHeld(card)}`;

/** Pairs that differ only in a few laterals are not worth telling apart by search. */
const kindOfPair =
  (bout: Bout) =>
  ({ answer }: Option<StrategyPlay>) => {
    const { steps, confuses } = effectOfPlay(bout, answer);
    return `${answer.thrust}/${steps}/${confuses}`;
  };
/** A bot that takes over a seat may find her speed card already played. */
const playsNow = (bout: Bout) => (choosesSpeedCard(bout) ? pairPlays(bout) : plays(bout));

const itself = ({ answer }: Option) => answer;

const thrustOf = ({ answer }: Option<StrategyPlay>) => answer.thrust;
const kindOfRun = ({ worth, end }: RouteOption) => `${end.distance}/${Math.round(worth)}`;
const cellReached = ({ end }: RouteOption) => cellId(end.distance, end.lane);

/** The answers to search among, how many more rounds to play out after this one, and the work that may be done. */
type Search = [candidates: Option[], rounds: number, budget: number];

const either = (bout: Bout, { for: purpose, seat }: Decision, margin: number) =>
  shortlist(optionsFor(bout, purpose, seat), 2, margin, itself);

/** D13: every skater is activated by herself, on a card that was laid beforehand. */
function searchSingly(bout: Bout, decision: Decision, jams: boolean): Search | null {
  const budget = budgets.singly;
  switch (decision.for) {
    case 'call':
      return [either(bout, decision, Infinity), 1, budget.call];
    case 'star':
      return [either(bout, decision, 30), 1, budget.star];
    case 'whip':
    case 'foul':
      return [either(bout, decision, 3), 0, budget.contact];
    case 'block':
      return [shortlist(blocks(bout), 3, 2.5, ranksOf), 0, budget.contact];
    case 'lay':
      return jams ? [shortlist(lays(bout, decision.seat), 3, 6, ranksOf), 1, budget.jammer] : null;
    case 'play':
      return jams
        ? [shortlist(plays(bout), 3, 3, kindOfPlay), 0, budget.jammer]
        : [shortlist(plays(bout), 3, 8, thrustOf), 0, budget.blockersThrust];
    case 'route':
      return jams
        ? [shortlist(routes(bout, 5), 4, 5, kindOfRun), 0, budget.jammer]
        : [shortlist(routes(bout, 4), 5, 4, cellReached), 0, budget.blockersRoute];
    default:
      return null;
  }
}

/** D37, D38. The budgets are small, since with twice as much it beats club too often to be the next step up. */
function searchTogether(bout: Bout, decision: Decision): Search | null {
  const budget = budgets.together;
  switch (decision.for) {
    case 'pace':
      return [shortlist(packCards(bout, decision.seat), 4, 10, itself), 0, budget.pace];
    case 'play':
      return [shortlist(playsNow(bout), 4, 12, kindOfPair(bout)), 0, budget.play];
    case 'call':
      return [either(bout, decision, 20), 1, budget.call];
    case 'foul':
      return [either(bout, decision, 5), 0, budget.foul];
    case 'block':
      return [shortlist(blocks(bout), 3, 3, itself), 0, budget.contact];
    case 'guard':
      return [shortlist(guards(bout), 3, 3, ranksOf), 0, budget.contact];
    default:
      return null;
  }
}

/** D44: no rates are fitted for a jam without a lead jammer, so it is played to its end. */
function searchToTheEnd(bout: Bout, decision: Decision, jams: boolean): Search | null {
  const budget = budgets.toTheEnd;
  const rounds = roundsInJam(bout) - jamOf(bout.state).round;
  switch (decision.for) {
    case 'play':
      return jams ? [shortlist(playsNow(bout), 3, 6, kindOfPair(bout)), rounds, budget.jammer] : null;
    case 'route':
      return jams
        ? [shortlist(routes(bout, 5), 3, 5, kindOfRun), rounds, budget.jammer]
        : [shortlist(routes(bout, 3), 3, 3, cellReached), rounds, budget.blocker];
    case 'block':
      return [shortlist(blocks(bout), 2, 3, ranksOf), rounds, budget.contact];
    case 'guard':
      return [shortlist(guards(bout), 2, 3, ranksOf), rounds, budget.contact];
    default:
      return null;
  }
}

/** Which answers to search among, and how hard. Null where the club bot's answer will do. */
export function searchJobFor(bout: Bout, decision: Decision): SearchJob | null {
  const { state } = bout;
  if (state.phase !== 'skating') return null;
  // In the last jam a team calls off exactly when it is ahead, so there is nothing to search.
  if (decision.for === 'call' && isLastJam(bout) && marginOf(state, decision.seat) !== 0) return null;
  const { blockers, leadJammer } = presetOf(bout);
  const jams = decision.skater !== null && isJammer(skaterAt(state, decision.skater));
  const searchFor = !leadJammer ? searchToTheEnd : blockers === 'together' ? searchTogether : searchSingly;
  const search = searchFor(bout, decision, jams);
  return search && { candidates: search[0], lastRound: jamOf(state).round + search[1], budget: search[2] };
}
