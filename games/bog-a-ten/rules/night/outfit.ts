import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { hasRepeats } from '../../../../engine/lists';
import { fittings, hirelings, rumours, traits } from './gear';
import { idSchema } from './ids';

const someOf = <Id extends string>(table: Record<Id, unknown>) =>
  z
    .array(idSchema(table))
    .refine((ids) => !hasRepeats(ids), 'nothing can be had twice')
    .default([]);

const manSchema = z.strictObject({ name: nameSchema, traits: someOf(traits) });
export type Man = z.infer<typeof manSchema>;

/** B57, B58: what a crew of an expedition sets out with. */
export const outfitSchema = z.strictObject({
  launch: nameSchema,
  fittings: someOf(fittings),
  /** The hero, and then the retainers. The last is the first to fall. */
  men: z.array(manSchema).length(4, 'a crew is four men'),
  hirelings: someOf(hirelings),
  rumours: someOf(rumours),
});
export type Outfit = z.infer<typeof outfitSchema>;

/** An outfit in play, with the places of the men who have fallen, and whether its launch has been exchanged for another. */
export const outfitInPlaySchema = outfitSchema
  .extend({ fallen: z.array(z.int()).readonly(), isReplaced: z.boolean() })
  .readonly();

/** A man, as an event names him. `place` is his place in the outfit. */
export const namedSchema = z.object({ place: z.int(), name: z.string() });
export type Named = z.infer<typeof namedSchema>;
