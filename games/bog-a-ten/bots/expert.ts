import type { Seat } from '../../../engine/game';
import type { Bot } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { BogATen } from '../rules';
import { type Charted, crewAt, isCharted } from '../rules/play';
import type { State } from '../rules/state';
import { club, isFreeMove } from './club';
import { type Chase, chaseFor } from './planning/chase';
import { rateAnswers } from './planning/dilemmas';
import { firstMoveOf, rateStrategies, type Rating } from './planning/search';

/** One fight in three or so wins an item, so a chase beats any race that is less likely than this. */
const chanceOfChase = 0.3;

/** The strategies for a crew, best first, and a chase if that is better than them all. */
export function weighOptions(
  staticData: Charted,
  state: State,
  seat: Seat,
  random: Random,
  oneTry = false,
): { ratings: Rating[]; chase: Chase | null } {
  const ratings = rateStrategies(staticData, state, seat, random, oneTry);
  const isLosing = (ratings[0]?.wins ?? 0) < chanceOfChase;
  return { ratings, chase: isLosing ? chaseFor(staticData, state, seat) : null };
}

/** Plays as the club bot does, but chooses each move and each gamble by racing it against the other crews. */
export const expert: Bot<BogATen> = {
  decide(seen, random) {
    const { staticData, view, question } = seen;
    if (question.for !== 'move' || !isCharted(staticData) || !isFreeMove(seen))
      return rateAnswers(seen, random)[0]?.answer ?? club.decide(seen, random);
    const { ratings, chase } = weighOptions(staticData, view, question.seat, random);
    const [best] = ratings;
    if (chase) return chase.move;
    return best ? firstMoveOf(staticData, crewAt(view, question.seat), best.strategy) : question.proposal;
  },
};
