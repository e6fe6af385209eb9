import { ZodError } from 'zod';
import { causeOf } from '../db/problems';
import { type Refusal, refuse } from '../engine/refusal';
import { damaged } from './refusals';

/** Only an error that comes of parsing a record shows that the record is at fault. */
export const isRecordAtFault = (error: unknown): boolean =>
  error instanceof SyntaxError || error instanceof ZodError;

/** For an error in reading a stored game. */
export function unreadable(row: { name: string }, error: unknown): Refusal {
  if (isRecordAtFault(error)) return damaged(row);
  const cause = causeOf(error);
  if (cause) return refuse(`"${row.name}" could not be opened, because ${cause}.`);
  return refuse(
    `"${row.name}" could not be opened. Either Turncard has a fault, or the record is damaged. It has not been changed.`,
  );
}
