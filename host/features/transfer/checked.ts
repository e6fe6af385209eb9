import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { EntryRow } from '../../../db/journal';
import type { WholeCampaign, WholeGame } from '../../../db/transfer';
import type { GameAsset, ShelfAsset } from './assets';

/**
 * A game from a file, once it has been checked. Its journal is kept compressed, in a sixth of the space and off the
 * heap, so that it is cheap to send between threads and a campaign's journals are never all in memory.
 */
export interface CheckedGame extends Omit<WholeGame, 'entries'> {
  journal: Uint8Array;
  /** What the game counts for in the file's campaign, as the check worked it out. */
  tally?: { version: number; value: unknown };
}

/** A file that has been checked whole, as the rows to store. */
export interface CheckedBundle {
  campaign: WholeCampaign | null;
  games: CheckedGame[];
  shelf: ShelfAsset[];
  /** A file of version 1 has no shelf, so its games' own copies are shelved instead. */
  gameAssets: GameAsset[];
}

export const compressed = ({ entries, ...game }: WholeGame): CheckedGame => ({
  ...game,
  // A copy, because zlib's result is part of a larger buffer, all of which would be sent.
  journal: new Uint8Array(deflateRawSync(serialize(entries), { level: 1 })),
});

export const entriesOf = ({ journal }: CheckedGame): EntryRow[] => deserialize(inflateRawSync(journal));

export const expanded = (game: CheckedGame): WholeGame => ({ ...game, entries: entriesOf(game) });
