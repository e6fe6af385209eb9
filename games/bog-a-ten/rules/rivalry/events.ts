import { z } from 'zod';
import { cardSchema as card } from '../../../../engine/cards';
import { eventOf as event } from '../../../../engine/events';
import { goodsSchema as goods, itemSchema, markSchema, whomSchema } from './clash';

const int = z.int();
const seat = int;
const target = seat;

export const rivalryEventSchema = z.discriminatedUnion('type', [
  event('waited', { seat }),
  event('held-fire', { seat }),
  event('peace', {}),
  event('out-of-range', { seat, target }),
  event('called-off', { seat, target }),
  event('opened-fire', { seat, target, at: markSchema }),
  /** `whom` is the man who was hit, and `integrity` what is left of the launch. */
  event('sniped', {
    seat,
    target,
    card,
    result: z.enum(['missed', 'holed', 'wounded', 'killed', 'dead-shot']),
    whom: whomSchema.nullable(),
    integrity: int,
  }),
  event('picked-off', { seat, target, whom: whomSchema }),
  event('boarded', { seat, target }),
  event('punched', { seat, card }),
  /** `seat` won, unless the pictures are level. */
  event('brawled', { seat, target, pictures: z.tuple([int, int]) }),
  event('looted', { seat, target, item: itemSchema.nullable() }),
  event('offered', { seat, target, give: goods, take: goods }),
  event('traded', { seat, target, agreed: z.boolean() }),
  event('adrift', { seat }),
]);
export type RivalryEvent = z.infer<typeof rivalryEventSchema>;
