import { z } from 'zod';
import { id, request } from './fields';
import { mostOfError, type ProblemReport } from './problems';

const thing = { is: z.enum(['campaign', 'game', 'shelved']), thing: id };

/** Backups, the bin and problem reports. */
export const maintenanceRequests = [
  request('settle-damage', { restore: z.boolean() }),
  request('backups', {}),
  request('back-up', {}),
  request('restore-backup', { takenAt: id }),
  request('binned', {}),
  /** A game brings its campaign out of the bin too. */
  request('restore-binned', thing),
  request('destroy-binned', thing),
  request('empty-bin', {}),
  request('problem-report', { withGame: z.boolean() }),
  request('page-error', { text: z.string().max(mostOfError) }),
] as const;

export interface BackupCard {
  takenAt: string;
  occasion: 'start' | 'game' | 'request' | 'restore';
  bytes: number;
  /** What it holds, or why it cannot be restored. */
  contents:
    | {
        games: number;
        campaigns: number;
        shelved: number;
        lastPlayed: { name: string; playedAt: string } | null;
      }
    | { problem: string };
}

export type Binned = {
  id: string;
  name: string;
  /** What it is: "Bog-A-Ten game", "Lagoon". */
  what: string;
  /** What tells it from a namesake: how it stands, if it is played, and when it was last played or saved. */
  standing: string;
  changedAt: string;
  binnedAt: string;
} & (
  | { is: 'campaign'; games: number }
  | { is: 'game'; campaign: { id: string; name: string; binned: boolean } | null }
  | { is: 'shelved' }
);

export interface MaintenanceResults {
  backups: BackupCard[];
  /** The date of the backup that undoes it. */
  'restore-backup': { undo: string };
  binned: Binned[];
  'problem-report': ProblemReport;
  /** Whether a game had lost its place in its campaign, and has come back as a one-off. */
  'restore-binned': { released: boolean };
}
