import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Journal } from '../../db/journal';
import { databaseIn } from '../../db/store';
import { accepted } from '../engine/sitting';
import { Club, inDatabase } from '../host/club';
import { beginSeason, keptIn, playInSeason, simulateInSeason } from '../host/seasons';

const houseRules = readFileSync(join(import.meta.dirname, '../fixtures/house-rules-1.json'), 'utf8');

const rowsIn = (folder) =>
  inDatabase(folder, (db) => {
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    return Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]));
  });

/** The tables that belong to the machine. Any other must come back from a backup. */
const staying = ['drafts', 'settings', 'tokens'];

/** A restore renumbers positions and tallies. */
function playedIn(folder) {
  const { tallies, ...rows } = rowsIn(folder);
  const played = Object.entries(rows).filter(([table]) => !staying.includes(table));
  return { ...Object.fromEntries(played), ...keptIn(folder), tallies: tallies.map(({ tally }) => tally) };
}

/** Adds to every table. A table that is new to the schema fails here, until it is given rows. */
async function fill(club, name) {
  const { umpire, folder } = club;
  const before = rowsIn(folder);
  const season = await beginSeason(umpire, name);
  await simulateInSeason(umpire, season);
  const game = await playInSeason(umpire, season);
  await umpire.request('campaign', { campaign: season });
  await club.file('house-rules', houseRules.replace('Tuesday', name));
  const { token } = await umpire.inGame('grant-seat', { seat: 0 });
  inDatabase(folder, (db) => {
    const short = db
      .prepare('SELECT game_id FROM bookings WHERE campaign_id = ? AND number = 1')
      .pluck()
      .get(season);
    db.prepare('REPLACE INTO packed_journals VALUES (?, 0, ?)').run(short, new Journal(db, short).asPacked());
    db.prepare('DELETE FROM entries WHERE game_id = ?').run(short);
  });
  inDatabase(folder, (db) =>
    db.exec(`
      INSERT INTO clocks VALUES ('${game}', 'half', 1000);
      INSERT INTO bests VALUES ('${name}', 1, 'Won', '2030');
      INSERT INTO versions VALUES ('${season}', 'name', '${name}');
      INSERT INTO drafts VALUES ('${name}', '2030', '{}');
    `),
  );
  for (const [table, rows] of Object.entries(rowsIn(folder))) expect(rows, table).not.toEqual(before[table]);
  return token;
}

async function backedUp() {
  const club = await Club.open({ workerFile: null });
  const token = await fill(club, 'Winter');
  accepted(await club.umpire.request('back-up'));
  const [{ takenAt }] = await club.umpire.request('backups');
  return { club, token, takenAt, then: playedIn(club.folder) };
}

test('a restore brings back every table but the machine’s own, when all of them have rows', async () => {
  const { club, token, takenAt, then } = await backedUp();
  const { umpire, folder } = club;
  const laterToken = await fill(club, 'Summer');
  const [now, { drafts, tokens }] = [playedIn(folder), rowsIn(folder)];

  const { undo } = accepted(await umpire.request('restore-backup', { takenAt }));
  expect(playedIn(folder)).toEqual(then);
  expect(rowsIn(folder)).toMatchObject({ drafts, tokens: tokens.filter((row) => row.token !== laterToken) });
  expect(rowsIn(folder).tokens).toContainEqual(expect.objectContaining({ token }));

  accepted(await umpire.request('restore-backup', { takenAt: undo }));
  expect(playedIn(folder)).toEqual(now);
});

test.each([
  ['a new file', async () => undefined],
  ['a file in which every table has rows', (club) => fill(club, 'Meanwhile')],
])('the offer after damage adds every table’s rows to %s', async (_, goOn) => {
  const { club, then } = await backedUp();
  const earlier = rowsIn(club.folder).drafts;
  await club.stop();
  writeFileSync(databaseIn(club.folder), 'garbage'.repeat(1000));
  await goOn(await club.start());
  const [meanwhile, { drafts, tokens }] = [playedIn(club.folder), rowsIn(club.folder)];

  accepted(await club.umpire.request('settle-damage', { restore: true }));
  for (const [table, rows] of Object.entries(playedIn(club.folder)))
    expect(new Set(rows), table).toEqual(new Set([...then[table], ...meanwhile[table]]));
  expect(rowsIn(club.folder).tokens).toEqual(tokens);
  expect(new Set(rowsIn(club.folder).drafts)).toEqual(new Set([...earlier, ...drafts]));
});

test('a sound backup is not called damaged when the restore itself fails', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const { club, takenAt, then } = await backedUp();
  const { umpire, folder } = club;
  inDatabase(folder, (db) =>
    db.exec("CREATE TRIGGER bug BEFORE INSERT ON shelf BEGIN SELECT RAISE(ABORT, 'a bug'); END"),
  );
  const { refused } = await umpire.request('restore-backup', { takenAt });
  expect([refused, playedIn(folder)]).toEqual([expect.not.stringMatching(/damaged/), then]);
  inDatabase(folder, (db) => db.exec('DROP TRIGGER bug'));
  accepted(await umpire.request('restore-backup', { takenAt }));
});
