import type { z } from 'zod';

/** A "no" with a reason that a player can read. It changes nothing. */
export interface Refusal {
  refused: string;
}

export const refuse = (reason: string): Refusal => ({ refused: reason });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'refused' in value;

/** Checks input where it enters. The refusal names the first thing that is wrong with it. */
export function read<T>(schema: z.ZodType<T>, input: unknown, what: string): T | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const where = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  return refuse(`That is not ${what} (${where}${issue?.message.slice(0, 200)}).`);
}

/** For what the code's own logic guarantees. A throw from here is a bug. */
export function sure<T>(value: T | null | undefined, what: string): T {
  if (value === null || value === undefined) throw new Error(`Expected ${what}`);
  return value;
}
