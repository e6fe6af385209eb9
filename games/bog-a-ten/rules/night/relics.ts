import { z } from 'zod';
import { nameSchema } from '../../../../engine/game';
import { pointSchema } from '../chart/chart';
import { publishedIds } from '../wildlife/creatures';

export const mostRelics = { beasts: 3, wrecks: 4 };

const loot = z.int().min(0).max(4);

/** B59. Its name follows "the". `bounty` is the tokens of each colour for killing it. */
const beastSchema = z.strictObject({
  name: nameSchema,
  creature: z.enum(publishedIds),
  bounty: loot.default(1),
});
export type Beast = z.infer<typeof beastSchema>;

/** B59. With no place, or one that is not in tonight's water, it is given one. */
const wreckSchema = z.strictObject({ name: nameSchema, at: pointSchema.optional(), red: loot, black: loot });
export type Wreck = z.infer<typeof wreckSchema>;

/** The marks that earlier nights have left. */
export const relicsSchema = z.strictObject({
  beasts: z.array(beastSchema).max(mostRelics.beasts).default([]),
  wrecks: z.array(wreckSchema).max(mostRelics.wrecks).default([]),
});
export type Relics = z.infer<typeof relicsSchema>;

/** Names for creatures that got away. */
export const beastNames = [
  ...['Widowmaker', 'Archdeacon', 'Old Contemptible', 'Dowager', 'Bailiff', 'Hat-Eater'],
  ...['Grey Lodger', 'Undertaker', 'Headmistress', 'Uninvited Guest', 'Tax Inspector', 'Maiden Aunt'],
];
