import { ZodError } from 'zod';
import { causeOf } from '../db/problems';
import { type Refusal, refuse } from '../engine/refusal';
import { damaged } from './refusals';

/** For an error in reading a stored game. Only one that comes of parsing the record shows that the record is at fault. */
export function unreadable(row: { name: string }, error: unknown): Refusal {
  if (error instanceof SyntaxError || error instanceof ZodError) return damaged(row);
  const cause = causeOf(error);
  if (cause) return refuse(`"${row.name}" could not be opened, because ${cause}.`);
  return refuse(
    `"${row.name}" could not be opened. Either Turncard has a fault, or the record is damaged. It has not been changed.`,
  );
}
