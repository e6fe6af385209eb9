import { count, listed } from '../engine/words';
import type { ImportReport } from './transfer';

/** The file that a campaign, or a single game, is exported as. */
export const bundleFile = {
  id: 'campaign',
  noun: 'a campaign or a game',
  extension: 'turncard',
  mostBytes: 200 * 2 ** 20,
} as const;

/** What an import did, in the same words for the app and the command line. */
export function describeImport({ result, is, name, games, shelved }: ImportReport): string {
  const what = is === 'campaign' ? `"${name}", with ${count(games, 'game')}` : `"${name}"`;
  const words = {
    imported: `Imported ${what}.`,
    updated: `"${name}" is brought up to date from the file.`,
    'up-to-date': `"${name}" already has everything that is in the file.`,
    merged: `The two copies of "${name}" are merged.`,
    replaced: `Imported ${what}. What it replaced is in the bin.`,
    'kept-both': `Imported a copy, ${what}.`,
    identical: `"${name}" is already here, just as it is in the file.`,
  }[result];
  if (shelved.length === 0) return words;
  const things =
    shelved.length > 3 ? count(shelved.length, 'thing') : listed(shelved.map((each) => `"${each}"`));
  return `${words} It brought ${things} to use in other games.`;
}

/** What each copy had that the other lacked, under headings. */
export const changesBySide = ({
  result,
  fromFile,
  fromHere,
}: ImportReport): { heading: string; items: string[] }[] =>
  [
    { heading: 'From the file', items: fromFile },
    { heading: result === 'replaced' ? 'Now only in the bin' : 'Only on this machine', items: fromHere },
  ].filter(({ items }) => items.length > 0);
