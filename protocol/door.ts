import { z } from 'zod';
import { id, request } from './fields';

/** The one code by which passers-by join an open table. */
export const doorRequests = [
  /** The old code then lets nobody else join. */
  request('renew-join-code', {}),
  /** Which of this machine's addresses the code names. */
  request('join-address', { address: id }),
] as const;

/** For the Console and the Tables. There is no link unless a table is open, and the network is let in. */
export interface DoorStatus {
  type: 'door';
  link: string | null;
}

const told = { heading: z.string(), words: z.string() };

/** What a phone hears at `/door`, `/door/join` and `/door/leave`. */
export const doorReplySchema = z.union([
  z.object({
    game: z.string(),
    briefing: z.array(z.string()),
    longestName: z.number(),
    visit: z.discriminatedUnion('is', [
      z.object({ is: z.literal('new') }),
      z.object({ is: z.literal('waiting'), ...told }),
      z.object({ is: z.literal('seated'), token: z.string() }),
      z.object({ is: z.literal('gone'), name: z.string(), ...told }),
    ]),
  }),
  z.object({ refused: z.string() }),
]);
export type DoorReply = z.infer<typeof doorReplySchema>;
