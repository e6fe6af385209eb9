import { z } from 'zod';
import { islandIdSchema } from '../chart/chart';
import { headingSchema } from './course';

/** Full steam on the water (B48), or a run over the stones (B51). */
const hurry = z.literal(true).optional();

/** Where a model that was moved with a tape has ended up. With `swim` it has left its launch. */
export const reportSchema = z.strictObject({
  move: z.literal('report'),
  on: z.enum(['deep', 'shallows', 'beach', 'exit']),
  swim: z.literal(true).optional(),
  hurry,
});
export type Report = z.infer<typeof reportSchema>;

export const moveSchema = z.discriminatedUnion('move', [
  z.strictObject({ move: z.literal('stay') }),
  /** Keeps its course, or goes on over the stones. */
  z.strictObject({ move: z.literal('keep'), hurry }),
  headingSchema.extend({ move: z.literal('sail'), hurry }),
  /** Abandons the launch, if it has one. */
  headingSchema.extend({ move: z.literal('swim') }),
  z.strictObject({ move: z.literal('climb'), island: islandIdSchema, hurry }),
  /** Goes down to the beach, and may set the course for next turn. */
  z.strictObject({ move: z.literal('descend'), then: headingSchema.optional() }),
  z.strictObject({ move: z.literal('give-up') }),
  /** Plays a joker, and leaves the move still to make. */
  z.strictObject({ move: z.literal('repair') }),
  reportSchema,
]);
export type Move = z.infer<typeof moveSchema>;
