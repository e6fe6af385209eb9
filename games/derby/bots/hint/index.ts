import type { Seat } from '../../../../engine/game';
import { copy } from '../../../../engine/json';
import type { Hint, BotView } from '../../../../engine/loop';
import type { Random } from '../../../../engine/random';
import type { Derby } from '../../rules';
import { coachOf, other } from '../../rules/bout';
import { marginFor } from '../../rules/challenges';
import type { State } from '../../rules/state';
import { decisionOf } from '../club';
import { expertBot } from '../expert';
import { hintAtRealCard } from './real-cards';
import { adviceFor } from './reasons';

/** The expert plays to win. Giving its rival a start of just under `margin` makes that the same as winning by so many. */
function withHandicap(view: State, seat: Seat, margin: number): State {
  if (margin === 1) return view;
  const state = copy(view);
  coachOf(state, other(seat)).ledger.score += margin - 0.5;
  return state;
}

/** What the expert would do, and why. */
export function hint(seen: BotView<Derby>, random: Random, challenge?: string): Hint | null {
  const { staticData, view: state, question } = seen;
  const bout = { ...staticData, state };
  if (question.type === 'chance')
    return question.draw ? null : hintAtRealCard(bout, question.for, question.seat);
  const decision = decisionOf(question);
  if (!decision) return null;
  const margin = marginFor(challenge);
  const answer = expertBot.decide({ ...seen, view: withHandicap(state, decision.seat, margin) }, random);
  return { answer, why: `${adviceFor(bout, decision, answer, margin)}.` };
}
