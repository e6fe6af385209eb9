import { z } from 'zod';
import { nameSchema, sourceSchema } from '../engine/game';
import { betweenGamesRequests, nextGameRequests } from './between-games';
import { campaignRequests } from './campaigns';
import { directionRequests } from './direction';
import { displayRequests } from './displays';
import { doorRequests } from './door';
import { chosen, id, number, request } from './fields';
import { guideRequests } from './guide';
import { replayRequests } from './replay';
import { maintenanceRequests } from './maintenance';
import { networkRequests } from './network';
import { preferencesSchema } from './preferences';
import { soloRequests } from './solo';

const staging = { kind: id, ...chosen };

/** Playing the open game. */
export const playRequests = [
  request('answer', { game: id, asking: number, answer: z.unknown() }),
  /** Turns the next dealt card, straw or ball. */
  request('deal', { game: id, asking: number }),
  request('command', { game: id, command: z.unknown() }),
  request('undo', { game: id }),
  request('redo', { game: id }),
  request('older-log', { game: id, before: number }),

  /** The question that an earlier line of the log answered. */
  request('recall', { game: id, line: number }),
  request('preview-correction', { game: id, line: number, answer: z.unknown() }),
  /** `revision` is the one that the preview was made from. */
  request('correct', { game: id, line: number, answer: z.unknown(), revision: number }),
] as const;

/** What a page can ask of the host. The socket is private to the app's own pages, and may change in any release. */
export const requestSchema = z.discriminatedUnion('type', [
  ...playRequests,
  request('pause', { game: id, paused: z.boolean() }),
  request('hint', { game: id, asking: number }),
  request('pace', { game: id, pace: z.enum(['playing', 'paused', 'skipping']) }),
  /** Pauses the bots and the clock until this page lets go, or leaves. */
  request('hold', { game: id, held: z.boolean() }),

  request('list', { skip: number }),
  request('create', {
    ...staging,
    name: nameSchema,
    seed: z.string().trim().min(1).max(60).optional(),
    /** An earlier game, whose phones follow their players' names into this one. */
    phonesFrom: id.optional(),
  }),
  request('again', { game: id, sameDeal: z.boolean() }),
  request('opponents', {}),
  request('challenges', {}),
  request('challenge', { challenge: id, cards: sourceSchema }),
  request('open', { game: id }),
  request('close', {}),
  request('rename', { game: id, name: nameSchema }),
  request('bin', { game: id, binned: z.boolean() }),

  request('shelf', { format: id }),
  request('bin-shelved', { item: id, binned: z.boolean() }),

  request('try-out', { ...staging, games: z.int().min(1).max(5000) }),
  request('stop-trying', {}),
  request('prefer', { preferences: preferencesSchema.partial() }),

  ...betweenGamesRequests,
  ...nextGameRequests,
  ...campaignRequests,
  ...directionRequests,
  ...displayRequests,
  ...doorRequests,
  ...guideRequests,
  ...replayRequests,
  ...maintenanceRequests,
  ...networkRequests,
  ...soloRequests,
]);

export type Request = z.infer<typeof requestSchema>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

export const envelopeSchema = z.strictObject({ id: number, request: z.unknown() });
