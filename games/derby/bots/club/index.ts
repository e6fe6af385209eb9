import type { Seat } from '../../../../engine/game';
import type { Bot } from '../../../../engine/loop';
import type { Derby } from '../../rules';
import { worthOfFoul } from '../../rules/advice/foul';
import { type Bout, jamOf } from '../../rules/bout';
import { wayBack } from '../../rules/jam/penalties';
import type { Question } from '../../rules/questions';
import { worthOfCall, worthOfMedic, worthOfStarPass, worthOfTakingWhip } from './calls';
import { blocks, guards, isWorthBlocking } from './contact';
import { changes } from './hand';
import { lineUps, swaps } from './line-up';
import { best, type Option, yesOrNo } from './option';
import { lays, plays, recoveries } from './pace';
import { packCards } from './pack-card';
import { pairPlays } from './two-cards';
import { choosesSpeedCard } from '../../rules/activation/from-hand';
import { routes } from './route';
import { weights } from './weights';

/** A choice that a coach must think about. */
export interface Decision {
  for: Exclude<Extract<Question, { type: 'choice' }>['for'], 'lay-out' | 'break'>;
  seat: Seat;
  skater: number | null;
}

/**
 * The answers worth considering, each with its worth. It reads no cards but the seat's own, so a rollout may
 * hand it a whole state.
 */
export function optionsFor(bout: Bout, purpose: Decision['for'], seat: Seat): Option[] {
  switch (purpose) {
    case 'line-up':
      return lineUps(bout, seat);
    case 'bench':
      return swaps(bout, seat);
    case 'strategist':
      return changes(bout, seat);
    case 'lay':
      return lays(bout, seat);
    case 'play':
      return choosesSpeedCard(bout) ? pairPlays(bout) : plays(bout);
    case 'pace':
      return packCards(bout, seat);
    case 'foul':
      return yesOrNo(worthOfFoul(bout));
    case 'start':
      // The pivot is the weakest blocker, so she goes where the jammers come last.
      return [{ answer: { pivotAt: 0 }, worth: 0 }];
    case 'recover':
      return recoveries(bout);
    case 'route':
      return routes(bout, 0);
    case 'block':
      return blocks(bout);
    case 'guard':
      return guards(bout);
    case 'return':
      return wayBack(jamOf(bout.state)).lanes.map((lane) => ({
        answer: { lane },
        worth: -Math.abs(lane - 3.4),
      }));
    case 'whip':
      return yesOrNo(worthOfTakingWhip(bout));
    case 'star':
      return yesOrNo(worthOfStarPass(bout));
    case 'call':
      return yesOrNo(worthOfCall(bout));
    case 'medic':
      return yesOrNo(worthOfMedic(bout));
    case 'offer':
      return yesOrNo(isWorthBlocking(bout) ? 1 : -1);
    case 'mascot':
      return yesOrNo(1);
  }
}

/** The decision that a question asks for. Null for a card to turn, or the word to go on. */
export const decisionOf = ({ type, for: purpose, seat, skater }: Question): Decision | null =>
  type === 'chance' || purpose === 'lay-out' || purpose === 'break' || seat === null
    ? null
    : { for: purpose, seat, skater };

/** Takes whatever its rules of thumb rate highest. Among pack cards that are nearly as good it mixes, so that it cannot be read. */
export const clubBot: Bot<Derby> = {
  decide({ staticData, view: state, question }, random) {
    const decision = decisionOf(question);
    if (!decision) return true;
    const options = optionsFor({ ...staticData, state }, decision.for, decision.seat);
    const whim = () => (decision.for === 'pace' ? random.between(0, weights.whim) : 0);
    return best(options.map(({ answer, worth }) => ({ answer, worth: worth + whim() }))).answer;
  },
};
