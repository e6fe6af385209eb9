import type { WholeCampaign, WholeGame } from '../../../db/transfer';
import type { GameAsset, ShelfAsset } from './assets';
import type { Place } from './spool';

/** A game from a file, once it has been checked. */
export interface CheckedGame extends WholeGame {
  /** What the game counts for in the file's campaign, as the check worked it out. */
  tally?: { version: number; value: unknown };
}

/** The same while the check goes on. A journal that can be stored as the file has it is left there, to save memory. */
export type GameInShare = Omit<CheckedGame, 'journal'> & { journal: Uint8Array | Place };

/** A file that has been checked whole, as the rows to store. */
export interface CheckedBundle {
  campaign: WholeCampaign | null;
  games: CheckedGame[];
  shelf: ShelfAsset[];
  /** A file of version 1 has no shelf, so its games' own copies are shelved instead. */
  gameAssets: GameAsset[];
}
