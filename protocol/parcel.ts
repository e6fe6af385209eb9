import { count, listed } from '../engine/words';
import type { Clash, Landed } from './transfer';

/** The file that a campaign, or a game alone, travels in. */
export const parcelFile = {
  id: 'campaign',
  noun: 'a campaign or a game',
  extension: 'turncard',
  mostBytes: 200 * 2 ** 20,
} as const;

export function newerOf({ here, file }: Clash): 'here' | 'file' | null {
  if (here.playedAt === file.playedAt) return null;
  return here.playedAt > file.playedAt ? 'here' : 'file';
}

/** What an import did, in the same words for the app and the command line. */
export function tellOf({ result, is, name, games, shelved }: Landed): string {
  const what = is === 'campaign' ? `"${name}", with ${count(games, 'game')}` : `"${name}"`;
  const words = {
    imported: `Imported ${what}.`,
    replaced: `Imported ${what}. What it replaced is in the bin.`,
    'kept-both': `Imported a copy, ${what}.`,
    identical: `"${name}" is already here, just as it is in the file.`,
  }[result];
  if (shelved.length === 0) return words;
  const things =
    shelved.length > 3 ? count(shelved.length, 'thing') : listed(shelved.map((each) => `"${each}"`));
  return `${words} It brought ${things} to use in other games.`;
}
