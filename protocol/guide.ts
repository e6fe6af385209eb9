import { z } from 'zod';
import type { Drawn } from '../engine/chance';
import type { Spot } from '../engine/guide';
import { id, request } from './fields';

export const guideRequests = [
  request('guides', {}),
  /** Goes on with a title's guided game, or begins it if it is finished or wanted `afresh`. `extra` begins its second script. */
  request('learn', { kind: id, afresh: z.boolean(), extra: z.boolean().optional() }),
  request('guide', { game: id, do: z.enum(['skip', 'rejoin', 'leave']) }),
] as const;

export interface GuideResults {
  /** `extra` is the name of a title's second script. */
  guides: { kind: string; progress: 'new' | 'begun' | 'finished'; extra?: string }[];
  learn: { id: string };
}

/** What the learner is to do. `turned` are the lesson's earlier cards, and `more` is how many are still face down. */
export type GuideTask =
  | { is: 'type'; drawn: Drawn; turned: Drawn[]; more: number }
  | { is: 'press'; keys: string[] }
  | { is: 'skip' }
  | { is: 'rejoin' }
  | { is: 'finished' };

/** Where a guided game stands. `lesson` counts from 1. */
export interface Guidance {
  lesson: number;
  lessons: number;
  say: string;
  spot: Spot | null;
  task: GuideTask;
  /** Whether this is the title's second script. */
  extra?: boolean;
}
