import { z } from 'zod';
import { eventOf } from '../../../../engine/game';
import { honourSchema, termsSchema } from './state';

/** B54: at an open table a seat passes from crew to crew, so each event says who had the seats that it names. */
const cast = z.array(z.object({ seat: z.int(), id: z.string(), name: z.string() })).optional();

export const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  eventOf(type, { ...shape, cast });

const seat = z.int();

export const openEvents = [
  /** It has no name, since the umpire may have yet to see that. */
  event('queued', { isLetIn: z.boolean() }),
  event('unqueued', { turnedAway: z.boolean() }),
  event('set-out', { seat }),
  event('passed-over', { seat, times: z.int() }),
  event('sent-home', { seat, why: z.enum(['idle', 'gave-way', 'not-needed']) }),
  event('enrolled', { seat, honour: honourSchema, place: z.int() }),
  event('name-removed', { id: z.string() }),
  event('terms-changed', { terms: termsSchema }),
] as const;

export type OpenEvent = z.infer<(typeof openEvents)[number]>;
