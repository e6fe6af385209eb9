import { z } from 'zod';

/** The schema of one kind of event, for a game's union of them. */
export const eventOf = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), rule: z.string().nullable(), ...shape });
