import type { Bot } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { Derby } from '../rules';
import { thrustChoices } from '../rules/activation/thrust';
import { handOf, least } from '../rules/advice/keeping';
import { type Bout, moverOf } from '../rules/bout';
import { valueOfHeld } from '../rules/cards/cards';
import type { Question } from '../rules/questions';
import { isJammer } from '../rules/skaters';

/** She has a lapse at one question in so many. */
const lapsesOneIn = 8;

/** A beginner's slip. Undefined where she would simply take the proposal. */
function lapse(bout: Bout, question: Question, random: Random): unknown {
  if (question.type !== 'choice' || question.proposal === undefined) return undefined;
  switch (question.for) {
    case 'pace':
      // She takes a higher card to be a better one, whatever its suit and her pivot's Strategy.
      return { cards: [least(handOf(bout, question.seat), (card) => -valueOfHeld(card))] };
    case 'play': {
      const mover = moverOf(bout.state);
      const timid = question.proposal.thrust - 1;
      const holdsBack = isJammer(mover) && timid > 0 && thrustChoices(bout, mover).includes(timid);
      return holdsBack ? { ...question.proposal, thrust: timid } : undefined;
    }
    case 'block':
      return { cards: [random.pick(handOf(bout, question.seat))] };
    case 'guard':
      return { cards: random.shuffled(handOf(bout, question.seat)).slice(0, question.proposal.cards.length) };
    case 'foul':
    case 'call':
      return false;
    default:
      return undefined;
  }
}

/** Takes what the app proposes, which is worked out from its own seat's view alone, but for a lapse now and then. */
export const noviceBot: Bot<Derby> = {
  decide({ staticData, view: state, question }, random) {
    if (question.type !== 'choice') return null;
    const slips = random.below(lapsesOneIn) === 0;
    return (slips ? lapse({ ...staticData, state }, question, random) : undefined) ?? question.proposal;
  },
};
