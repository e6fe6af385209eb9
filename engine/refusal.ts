import type { z } from 'zod';
import { faultInFile, faultInForm, unworded } from './fault-words';

/** A "no" with a reason that a player can read. It changes nothing. */
export interface Refusal {
  refused: string;
}

export const refuse = (reason: string): Refusal => ({ refused: reason });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

const reader =
  (word: typeof faultInForm) =>
  <T>(schema: z.ZodType<T>, input: unknown, what: string): T | Refusal => {
    const result = schema.safeParse(input, { error: unworded, reportInput: true });
    return result.success
      ? result.data
      : refuse(word(assertDefined(result.error.issues[0], 'an issue'), what));
  };

/** Checks input where it enters. The refusal names the first thing that is wrong with it. */
export const read = reader(faultInForm);

/** The same for what was in a file, where the refusal also says where the fault is. */
export const readFiled = reader(faultInFile);

/** For what the code's own logic guarantees. A throw from here is a bug. */
export function assertDefined<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
