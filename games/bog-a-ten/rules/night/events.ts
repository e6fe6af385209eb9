import { z } from 'zod';
import { event } from '../open/events';
import { creatureIdSchema } from '../wildlife/creatures';

const int = z.int();

export const nightEvents = [
  /** The first line of a game that has a twist. */
  event('twist', {}),
  /** `wreck` is its place in the night's wrecks. */
  event('plundered', { seat: int, wreck: int, red: int, black: int }),
  event('bounty', { seat: int, creature: creatureIdSchema, each: int }),
  event('closing', { turns: int }),
  event('shut-in', { seats: z.array(int) }),
] as const;

export type NightEvent = z.infer<(typeof nightEvents)[number]>;
