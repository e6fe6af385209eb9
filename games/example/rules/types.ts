import { z } from 'zod';
import { cardSchema } from '../../../engine/cards';
import { eventOf } from '../../../engine/game';
import { type Chance, type Choice, nameSchema, playerSchema, sourceSchema } from '../../../engine/game';

export const setupSchema = z.object({
  seats: z
    .array(z.object({ name: nameSchema, player: playerSchema, cards: sourceSchema }))
    .min(2)
    .max(6),
});

export const stateSchema = z.object({
  /** How many turns have been finished. It gives both the round and whose turn it is. */
  turns: z.int(),
  row: z.array(cardSchema),
  /** Whether the next thing is a card, and not the choice between one more and banking. */
  isCardDue: z.boolean(),
  scores: z.array(z.int()),
});

const seat = z.int();
export const eventSchema = z.discriminatedUnion('type', [
  eventOf('round', { round: z.int() }),
  eventOf('card', { seat, card: cardSchema }),
  eventOf('bust', { seat }),
  eventOf('one-more', { seat }),
  eventOf('banked', { seat, points: z.int() }),
  eventOf('over', { winners: z.array(seat) }),
]);

export const moveSchema = z.enum(['one-more', 'bank']);

/** The types that this game plugs into the engine and the kit. Nothing is secret, so a view is the whole state. */
export interface OneMore {
  setup: z.infer<typeof setupSchema>;
  state: z.infer<typeof stateSchema>;
  event: z.infer<typeof eventSchema>;
  question: Chance | Choice<z.infer<typeof moveSchema>>;
  view: OneMore['state'];
  staticData: { names: string[] };
}
