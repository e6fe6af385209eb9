import { z } from 'zod';
import { cardSchema } from '../../../../engine/cards';

const seat = z.int().min(0);
const amount = z.int().min(0).max(99);

export const goodsSchema = z.strictObject({ red: amount, black: amount, jokers: amount, idol: z.boolean() });
export type Goods = z.infer<typeof goodsSchema>;

export const itemSchema = z.enum(['idol', 'red', 'black', 'launch']);
export type Item = z.infer<typeof itemSchema>;

export const whomSchema = z.enum(['hero', 'retainer', 'wounded']);
export type Whom = z.infer<typeof whomSchema>;

export const markSchema = z.enum(['crew', 'launch']);

/** `measured` is false while a tape has yet to say whether the two are near enough. */
const between = z.object({ seat, target: seat, measured: z.boolean() });

/** B43 to B46: one crew's action against another, while it is played out. */
export const clashSchema = z.discriminatedUnion('do', [
  /** `picking` is true while the shooter says whom the ace of spades kills. */
  between.extend({
    do: z.literal('shoot'),
    at: markSchema,
    men: z.int(),
    cards: z.array(cardSchema),
    picking: z.boolean(),
  }),
  /** The attacker's cards come first. `spoils` is how many items the winner has yet to take. */
  between.extend({
    do: z.literal('fight'),
    men: z.tuple([z.int(), z.int()]),
    cards: z.array(cardSchema),
    spoils: z.int(),
    taken: z.array(itemSchema),
  }),
  between.extend({ do: z.literal('trade'), give: goodsSchema, take: goodsSchema }),
]);
export type Clash = z.infer<typeof clashSchema>;
export type Shooting = Extract<Clash, { do: 'shoot' }>;
export type Brawl = Extract<Clash, { do: 'fight' }>;
export type Trade = Extract<Clash, { do: 'trade' }>;
