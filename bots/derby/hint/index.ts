import type { Hint, Sight } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { Derby } from '../../../rules/derby';
import { decisionOf } from '../club';
import { expertBot } from '../expert';
import { hintAtRealCard } from './real-cards';
import { reasonFor } from './reasons';

/** What the expert would do, and why. */
export function hint(seen: Sight<Derby>, random: Random): Hint | null {
  const { scenery, view: state, question } = seen;
  const bout = { ...scenery, state };
  if (question.type === 'chance') return question.draw ? null : hintAtRealCard(bout, question.for);
  const decision = decisionOf(question);
  if (!decision || question.seat === null) return null;
  const answer = expertBot.decide(seen, random);
  return { answer, why: `${reasonFor(bout, decision, question.seat, question.skater, answer)}.` };
}
