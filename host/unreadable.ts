import { ZodError } from 'zod';
import { causeOf, codeOf } from '../db/problems';
import type { Refusal } from '../engine/refusal';
import { refuse } from './refusals';

/** Only an error that comes of unzipping or parsing a record shows that the record is at fault. */
export const isRecordAtFault = (error: unknown): boolean =>
  error instanceof SyntaxError || error instanceof ZodError || codeOf(error).startsWith('Z_');

/** For an error in reading a stored game. */
export function unreadable(row: { name: string }, error: unknown): Refusal {
  if (isRecordAtFault(error)) return refuse('damaged', row.name);
  const cause = causeOf(error);
  if (cause) return refuse('notOpened', row.name, cause);
  return refuse('faultOrDamage', row.name);
}
