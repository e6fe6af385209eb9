import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { EntryRow, ExportBundle, WholeGame } from '../../../db/transfer';

interface Cover extends Omit<WholeGame, 'entries'> {
  /** What a game of a file's campaign counts for, as was found when it was checked. */
  tally?: { version: number; value: unknown };
}

/** A checked game on its way between threads. Its journal takes a sixth of the room, and none of the heap. */
export type SealedGame = Cover & { journal: Uint8Array };

/** A game whose journal is fetched when it is wanted, so that a campaign's are never all in memory. */
export type LazyGame = Cover & { entries(): EntryRow[] };

export type LazyBundle = Pick<ExportBundle, 'campaign'> & { games: LazyGame[] };

export const sealed = ({ entries, ...cover }: WholeGame): SealedGame => ({
  ...cover,
  // A copy, because zlib's result is part of a larger buffer, all of which would be sent.
  journal: new Uint8Array(deflateRawSync(serialize(entries), { level: 1 })),
});

export const unsealed = ({ journal, ...cover }: SealedGame): LazyGame => ({
  ...cover,
  entries: () => deserialize(inflateRawSync(journal)),
});

export const whole = (game: LazyGame): WholeGame => ({
  ...game,
  get entries() {
    return game.entries();
  },
});
