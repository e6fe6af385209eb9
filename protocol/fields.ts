import { z } from 'zod';

export const id = z.string().max(64);
export const number = z.int().min(0);

/**
 * Each of `fromShelf` becomes the choice of that name, since a map may be too big for a message. It is the id of
 * something on the shelf, or of a campaign's game whose own copy is meant.
 */
export const chosen = { choices: z.unknown(), fromShelf: z.record(id, id).optional() };

export const request = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
