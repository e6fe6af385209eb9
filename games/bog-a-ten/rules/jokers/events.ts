import { z } from 'zod';
import { cardSchema as card } from '../../../../engine/cards';
import { eventOf as event } from '../../../../engine/events';
import { creatureIdSchema as creature } from '../wildlife/creatures';

const int = z.int();
const seat = int;

const useSchema = z.enum(['pass', 'fire', 'repair', 'search', 'salvage']);
export type JokerUse = z.infer<typeof useSchema>;

export const jokerEventSchema = z.discriminatedUnion('type', [
  event('joker-kept', { seat, card }),
  event('joker-played', { seat, use: useSchema }),
  event('joker-unplayed', { seat }),
  event('joker-returned', { seat }),
  /** A joker was turned where it lets the player choose. */
  event('joker-turned', { seat, card, use: z.enum(['search', 'salvage']) }),
  /** With no encounter, it is Bog-A-Ten that is passed on. */
  event('passed', { seat, to: seat, encounter: z.object({ creature, count: int }).nullable() }),
  event('repaired', { seat, card, was: int, integrity: int }),
  event('salvaged', {
    seat,
    card,
    found: z.enum(['castaway', 'nobody', 'red', 'black', 'repair', 'raft']),
    integrity: int,
  }),
]);
export type JokerEvent = z.infer<typeof jokerEventSchema>;
