import { type Bout, jamOf, skaterAt } from '../../rules/bout';
import { valueOfHeld } from '../../rules/cards/cards';
import type { StrategyPlay } from '../../rules/activation/from-hand';
import { isLastJam } from '../../rules/jam/jam';
import { isJammer } from '../../rules/skaters';
import { cellId } from '../../rules/track';
import { type Decision, optionsFor } from '../club';
import { marginOf } from '../club/calls';
import { blocks } from '../club/contact';
import { type Option, ranked } from '../club/option';
import { lays, plays } from '../club/pace';
import { type RouteOption, routes } from '../club/route';
import type { SearchJob } from './search';

/** The work for each kind of decision, in answers given in rollouts. */
const budgets = { call: 1250, star: 600, blockersRoute: 450, blockersThrust: 300, jammer: 250, contact: 150 };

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

const thrustOf = ({ answer }: Option<StrategyPlay>) => answer.thrust;
const kindOfRun = ({ worth, end }: RouteOption) => `${end.distance}/${Math.round(worth)}`;
const cellReached = ({ end }: RouteOption) => cellId(end.distance, end.lane);

/** Which answers to search among, and how hard. Null where the club bot's answer will do. */
export function searchJobFor(bout: Bout, { for: purpose, seat, skater }: Decision): SearchJob | null {
  if (skater === null) return null;
  const { state } = bout;
  const { round } = jamOf(state);
  const jams = isJammer(skaterAt(state, skater));
  const among = (candidates: Option[], rounds: number, budget: number) => ({
    candidates,
    lastRound: round + rounds,
    budget,
  });
  const either = (margin: number) =>
    shortlist(optionsFor(bout, purpose, seat), 2, margin, ({ answer }) => answer);

  switch (purpose) {
    case 'call':
      // In the last jam a team calls off exactly when it is ahead, so there is nothing to search.
      return isLastJam(bout) && marginOf(state, seat) !== 0 ? null : among(either(Infinity), 1, budgets.call);
    case 'star':
      return among(either(30), 1, budgets.star);
    case 'whip':
      return among(either(3), 0, budgets.contact);
    case 'block':
      return among(shortlist(blocks(bout), 3, 2.5, ranksOf), 0, budgets.contact);
    case 'lay':
      return jams ? among(shortlist(lays(bout, seat), 3, 6, ranksOf), 1, budgets.jammer) : null;
    case 'play':
      return jams
        ? among(shortlist(plays(bout), 3, 3, kindOfPlay), 0, budgets.jammer)
        : among(shortlist(plays(bout), 3, 8, thrustOf), 0, budgets.blockersThrust);
    case 'route':
      return jams
        ? among(shortlist(routes(bout, 5), 4, 5, kindOfRun), 0, budgets.jammer)
        : among(shortlist(routes(bout, 4), 5, 4, cellReached), 0, budgets.blockersRoute);
    default:
      return null;
  }
}
