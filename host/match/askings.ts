import { z } from 'zod';
import type { Question } from '../../engine/game';
import { same } from '../../engine/json';

/** The number of each open question by its key, and the next number to give. A game never gives one number twice. */
export const askingsSchema = z.object({ next: z.int(), open: z.record(z.string(), z.int()) });
export type Askings = z.infer<typeof askingsSchema>;

export const noAskings: Askings = { next: 1, open: {} };

/** A question keeps its number only if it is one of `untouched`, exactly as it was. */
export function renumber(askings: Askings, untouched: Question[], questions: Question[]): Askings {
  let { next } = askings;
  const numberOf = (question: Question) =>
    (untouched.some((other) => same(other, question)) ? askings.open[question.key] : undefined) ?? next++;
  const open = Object.fromEntries(questions.map((question) => [question.key, numberOf(question)]));
  return { next, open };
}

/** A proposal may be found only as it is read. This has it found now, while a fault in that can still refuse the change. */
export function readProposals(questions: Question[]): Question[] {
  for (const question of questions) if (question.type === 'choice') void question.proposal;
  return questions;
}
