import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inDatabase } from './club';

/** Two games: a finished one, and one in a fight after a correction and an undo. */
export const seasonFile = join(import.meta.dirname, '../fixtures/campaign-1.turncard');
/** One bout under way, on the clock. */
export const leagueFile = join(import.meta.dirname, '../fixtures/campaign-league-1.turncard');
/** A whole game among bots, alone, with a journal that is long enough to be zipped. */
export const zippedFile = join(import.meta.dirname, '../fixtures/game-zipped-1.turncard');

export const textOf = (file) => readFileSync(file, 'utf8');
export const contentOf = (file) => JSON.parse(textOf(file)).content;

/** The text of a file, after `change` has had its content and the whole of it. */
export function edited(file, change) {
  const json = JSON.parse(textOf(file));
  change(json.content, json);
  return JSON.stringify(json);
}

/** The very text that the app would save. */
export async function exported(club, id) {
  const headers = { Authorization: `Bearer ${club.token('console')}` };
  return (await fetch(`http://127.0.0.1:${club.port}/files/campaign/${id}`, { headers })).text();
}

/** Every row that an import may write. */
export const rowsOf = (folder) =>
  inDatabase(folder, (db) =>
    ['campaigns', 'bookings', 'games', 'positions', 'entries', 'packed_journals', 'clocks', 'shelf'].map(
      (table) => db.prepare(`SELECT * FROM ${table}`).all(),
    ),
  );
