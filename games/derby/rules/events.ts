import { z } from 'zod';
import { cardSchema as card } from '../../../engine/cards';
import { eventOf as event, playerSchema, sourceSchema } from '../../../engine/game';
import { formationSchema } from './pack/formations';
import { orderSchema, resultSchema, zoneSchema } from './state';
import { attributeSchema, supportSchema } from './teams/team';
import { cellSchema } from './track';

const int = z.int();
const flag = z.boolean();
const seat = int;

/** A skater: her team, and her place on its sheet. */
const her = { seat, member: int };

/** `fling` is what she did about a yellow mark on the cell before. */
const stepSchema = cellSchema.extend({ bonus: flag, fling: z.enum(['held', 'flung']).nullable() });
export type Step = z.infer<typeof stepSchema>;

const blockResultSchema = z.enum(['dodged', 'jostled', 'stopped', 'out', 'down']);
export type BlockResult = z.infer<typeof blockResultSchema>;

/** Every event is public. A card appears in one only once it is face up, but for those that `faceDownEvent` hides. */
export const eventSchema = z.discriminatedUnion('type', [
  event('jam', { jam: int, half: int }),
  event('lined-up', { seat, members: z.array(int.nullable()) }),
  event('swapped', { ...her, off: int }),
  event('round', { round: int }),
  event('jam-over', { jam: int, result: resultSchema }),
  event('time-up', { half: int }),
  event('half-over', { half: int }),
  event('over', { winner: seat.nullable(), scores: z.tuple([int, int]), forfeit: flag }),

  event('pack-card', { seat, card }),
  /** `seat` has won the pace. `limits` are the attributes that the two cards were played on. */
  event('pace', {
    seat,
    cards: z.tuple([card, card]),
    limits: z.tuple([int, int]),
    pace: int,
    /** Why the team won, if the cards were level. */
    tie: z.enum(['behind', 'inside']).optional(),
  }),
  event('formed', {
    seat,
    formation: formationSchema,
    moves: z.array(z.object({ member: int, from: cellSchema, to: cellSchema })),
  }),

  event('shown', { ...her, card }),
  /** `turned` is false for a card that was already face up. */
  event('speed', { ...her, card, turned: flag, thrust: int, counts: int, strained: flag }),
  event('strategy', { ...her, card, fromDeck: flag, laterals: int, confused: flag }),
  event('coherent', { ...her, card: card.nullable() }),
  event('dazed', her),
  event('idle', her),
  event('skated', { ...her, from: cellSchema, steps: z.array(stepSchema) }),
  event('pulled-up', her),
  event('whipped', { ...her, by: int, steps: int }),

  /** `her` is the blocker, and `mover` is of the other team. */
  event('let-by', { ...her, mover: int, zone: zoneSchema, at: cellSchema }),
  /** The card is always stored. It is shown as null while it lies face down. */
  event('block-card', { ...her, card: card.nullable(), guard: flag }),
  event('blocked', {
    ...her,
    mover: int,
    zone: zoneSchema,
    at: cellSchema,
    cards: z.array(card),
    guards: z.array(card),
    /** The two ranks that were compared. Either is 0 for no card. */
    force: int,
    brace: int,
    /** The attributes that they were played on, and the steps that a jostle cost. Both came with state version 3. */
    limits: z.tuple([int, int]).optional(),
    lost: int.optional(),
    /** Only in a block stored before state version 3: a picture card that beat any brace. */
    wild: flag.optional(),
    result: blockResultSchema,
  }),
  event('foul', { ...her, was: card, card, does: z.enum(['better', 'worse', 'the same']) }),
  event('trial', { ...her, kind: z.enum(['soul', 'referee']), card, soul: int }),
  event('saved', { ...her, by: supportSchema }),
  event('overlooked', her),
  /** `grave` is for a king in a league bout: she misses the next. */
  event('injured', { ...her, attribute: attributeSchema, grave: z.literal(true).optional() }),
  event('penalty', { ...her, count: int, expelled: flag }),
  event('returned', her),
  event('out-of-play', { ...her, side: z.enum(['ahead', 'behind']) }),
  event('rejoined', her),

  event('lead', her),
  event('scored', { ...her, points: int }),
  event('star-pass', { ...her, to: int }),
  event('called-off', her),

  /** What a coach with a real deck must now do with it. `lay` are places on the table. */
  event('chores', { seat, lay: z.array(int), draw: int, discard: z.array(int) }),
  event('changed-cards', { seat, count: int }),
  event('remade', { seat }),
  event('odd-card', { seat, card }),

  event('redealt', { seat }),
  event('restarted', {}),
  event('stopping', { stopping: flag }),
  event('orders', { seat, block: orderSchema, whip: orderSchema, foul: orderSchema.optional() }),
  event('seat-changed', { seat, player: playerSchema, cards: sourceSchema }),
  event('score-set', { seat, was: int, now: int }),
  event('thrust-set', { ...her, was: int, now: int }),
  event('placed', her),
]);

export type Event = z.infer<typeof eventSchema>;
