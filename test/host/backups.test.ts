import { copyFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { listBackups } from '../../db/backups';
import { contentsOf } from '../../db/contents';
import { inspect } from '../../db/inspect';
import { databaseIn, Store } from '../../db/store';
import { catalogue } from '../../host/catalogue';
import { BackupKeeper } from '../../host/features/backups/backup-keeper';
import { Session } from '../../host/session/session';
import { addGame, folderWith, isBackingUp } from '../db/folder';
import { accepted, crewsWith } from '../engine/sitting';
import { Club, inDatabase } from './club';
import { beginSeason, keptIn, playInSeason, simulateInSeason } from './seasons';

const fixtures = join(import.meta.dirname, '../fixtures');
const restore = (umpire, { takenAt }) => umpire.request('restore-backup', { takenAt });
const houseRules = readFileSync(join(fixtures, 'house-rules-1.json'), 'utf8');

async function backUp(umpire) {
  accepted(await umpire.request('back-up'));
  return (await umpire.request('backups'))[0];
}

function plant({ folder }, fixture, day = '01') {
  mkdirSync(join(folder, 'backups'), { recursive: true });
  const file = join(folder, 'backups', `turncard-2020-01-${day}T12-00-00.000Z.db`);
  copyFileSync(join(fixtures, fixture), file);
  return { file, takenAt: `2020-01-${day}T12:00:00.000Z` };
}

test('a finished game is backed up, and a failure shows until a backup succeeds', async () => {
  const { umpire, folder } = await Club.open();
  expect(await umpire.request('back-up')).toEqual({ refused: 'There is nothing to back up yet.' });
  const season = await beginSeason(umpire);
  writeFileSync(join(folder, 'backups'), '');
  await simulateInSeason(umpire, season);
  expect(await umpire.request('backups')).toEqual([]);
  expect(umpire.status).toMatchObject({
    backupFailure: 'a file is in the way of the folder',
    writeFailure: null,
  });

  rmSync(join(folder, 'backups'));
  await simulateInSeason(umpire, season);
  expect(await umpire.request('backups')).toMatchObject([
    { occasion: 'game', contents: { games: 2, campaigns: 1, lastPlayed: { name: 'Season 1, game 2' } } },
  ]);
  expect(umpire.status.backupFailure).toBeNull();
});

test('a burst of endings makes one backup, which closing waits for', async () => {
  const folder = await folderWith('First');
  const store = await Store.open(folder);
  const backups = new BackupKeeper(new Session(store, catalogue, () => undefined), null);
  for (let i = 0; i < 4; i++) backups.take();
  await backups.close();
  store.close();
  expect(listBackups(folder).filter(({ file }) => file.endsWith('-game.db'))).toHaveLength(1);
});

test('a campaign with no games is backed up at a start', async () => {
  const club = await Club.open();
  await beginSeason(club.umpire);
  await club.restart();
  expect(await club.umpire.request('backups')).toMatchObject([
    { occasion: 'start', contents: { games: 0, campaigns: 1, lastPlayed: null } },
  ]);
});

test('a restore brings back exactly what was, keeps the screens, and can be undone', async () => {
  const club = await Club.open();
  const { umpire, folder } = club;
  const season = await beginSeason(umpire);
  await simulateInSeason(umpire, season);
  await playInSeason(umpire, season);
  const standings = await umpire.request('campaign', { campaign: season });
  const [backup, then] = [await backUp(umpire), keptIn(folder)];

  await umpire.stay();
  await umpire.request('bin', { game: standings.played[0].game, binned: true });
  await beginSeason(umpire, 'Summer');
  await club.file('house-rules', houseRules);
  await umpire.request('prefer', { preferences: { help: 'table' } });
  await umpire.create({ crews: crewsWith('real') }, 'Later');
  inDatabase(folder, (db) => db.exec("INSERT INTO bests VALUES ('dash', 1, 'Won', '2030')"));
  const [table, seat, now] = [await club.table(), await club.seat(0), keptIn(folder)];
  const settings = () =>
    inDatabase(folder, (db) =>
      db.prepare("SELECT * FROM settings WHERE name IN ('port', 'preferences')").all(),
    );
  const [chosen, token] = [settings(), club.token('console')];
  expect(chosen).toHaveLength(2);

  const { undo } = await restore(umpire, backup);
  expect([keptIn(folder), settings()]).toEqual([then, chosen]);
  expect(await umpire.request('campaign', { campaign: season })).toEqual(standings);
  expect([umpire.game, (await table.caughtUp()).game]).toEqual([null, null]);
  expect((await seat.closed).reason).toMatch(/has gone/);

  await club.restart();
  expect([club.token('console'), club.umpire.game]).toEqual([token, null]);
  accepted(await restore(club.umpire, { takenAt: undo }));
  expect(keptIn(folder)).toEqual(now);
});

test('no asking number or revision comes round again, even for a game that was gone in between', async () => {
  const { umpire } = await Club.playing('real');
  const game = umpire.game.id;
  const backup = await backUp(umpire);
  for (const destroyed of [false, true, false]) {
    await umpire.stay();
    const { asking, snapshot } = umpire;
    if (destroyed) {
      await umpire.request('bin', { game, binned: true });
      accepted(await umpire.request('empty-bin'));
    }
    accepted(await restore(umpire, backup));
    await umpire.request('open', { game });
    expect(umpire.asking.question.for).toBe('move');
    expect(umpire.asking.number).toBeGreaterThan(asking.number);
    expect(umpire.snapshot.revision).toBeGreaterThan(snapshot.revision);
  }
});

test.each([
  ['schema-1.db', { games: 3, shelved: 0 }],
  ['schema-2.db', { games: 5, shelved: 2 }],
])('a backup of %s is listed and restored, and is not changed by that', async (fixture, contents) => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const backup = plant(club, fixture);
  expect(await umpire.request('backups')).toMatchObject([{ contents }]);
  accepted(await restore(umpire, backup));
  const { games } = await umpire.request('list', { skip: 0 });
  expect(games).toHaveLength(contents.games);
  await umpire.request('open', { game: games.find(({ name }) => name === 'Mid-fight').id });
  await umpire.turns('6');
  expect(readFileSync(backup.file).equals(readFileSync(join(fixtures, fixture)))).toBe(true);
});

test('trying one backup after another loses neither the one restored nor the way back', async () => {
  const { umpire, folder } = await Club.playing('real');
  const { takenAt } = await backUp(umpire);
  const [{ file }] = listBackups(folder);
  for (let hour = 10; hour <= 21; hour++)
    copyFileSync(file, join(folder, 'backups', `turncard-2020-01-01T${hour}-00-00.000Z.db`));
  const dates = () => listBackups(folder).map((backup) => backup.takenAt);
  const { undo } = await restore(umpire, { takenAt: '2020-01-01T10:00:00.000Z' });
  expect(dates().slice(-2)).toEqual(['2020-01-01T12:00:00.000Z', '2020-01-01T10:00:00.000Z']);
  for (let i = 0; i < 5; i++) accepted(await restore(umpire, { takenAt }));
  expect(dates()).toContain(undo);
});

test('a damaged, newer, vanished or unsound backup is refused with the cause, and changes nothing', async () => {
  const club = await Club.playing('real');
  const { umpire, folder } = club;
  const before = keptIn(folder);
  const [cut, newer, holed, orphaned] = ['04', '03', '02', '01'].map((day) =>
    plant(club, 'schema-2.db', day),
  );
  writeFileSync(cut.file, readFileSync(cut.file).subarray(0, 5 * 4096));
  new Database(newer.file).exec('PRAGMA journal_mode = DELETE; PRAGMA user_version = 99').close();
  const db = new Database(holed.file);
  const page = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'").pluck().get();
  db.close();
  writeFileSync(holed.file, readFileSync(holed.file).fill(0xff, (page - 1) * 4096, page * 4096));
  new Database(orphaned.file).exec('PRAGMA foreign_keys = OFF; DELETE FROM games WHERE rowid = 1').close();

  expect((await restore(umpire, cut)).refused).toMatch(/damaged/);
  expect((await restore(umpire, newer)).refused).toMatch(/newer release/);
  expect((await restore(umpire, holed)).refused).toMatch(/damaged/);
  expect((await restore(umpire, { takenAt: 'never' })).refused).toMatch(/no longer there/);
  expect((await umpire.request('backups')).map(({ contents }) => contents.problem)).toEqual([
    'It is damaged.',
    expect.stringMatching(/newer release/),
    'It is damaged.',
    undefined,
  ]);
  expect(umpire.game).not.toBeNull();
  expect((await restore(umpire, orphaned)).refused).toMatch(/damaged/);
  expect([keptIn(folder), umpire.status.writeFailure]).toEqual([before, null]);
});

test('nothing is restored when the present cannot be backed up', async () => {
  const { umpire, folder } = await Club.playing('real');
  const backup = await backUp(umpire);
  await umpire.stay();
  const before = keptIn(folder);
  mkdirSync(join(folder, 'backups', 'unfinished'));
  expect((await restore(umpire, backup)).refused).toMatch(/No backup could be made.*nothing is restored/);
  expect([keptIn(folder), umpire.game.name]).toEqual([before, 'Club night']);
  renameSync(join(folder, 'backups', 'unfinished'), join(folder, 'elsewhere'));
  accepted(await restore(umpire, backup));
  expect(umpire.status.backupFailure).toBeNull();
});

test('the offer after damage brings back campaigns with their games', async () => {
  const club = await Club.open();
  const season = await beginSeason(club.umpire);
  await simulateInSeason(club.umpire, season);
  const before = await club.umpire.request('campaign', { campaign: season });
  await club.stop();
  writeFileSync(databaseIn(club.folder), 'garbage'.repeat(1000));
  const { umpire } = await club.start();
  await beginSeason(umpire, 'Meanwhile');
  accepted(await umpire.request('settle-damage', { restore: true }));
  expect(await umpire.request('campaign', { campaign: season })).toEqual(before);
  expect(await umpire.request('campaigns')).toHaveLength(2);
});

test('play goes on during a long backup, which then holds it', async () => {
  const folder = await folderWith('First');
  const store = await Store.open(folder);
  store.shelf.put({ id: 'big', format: 'lagoon', name: 'Big' }, 'x'.repeat(3e6));
  const taking = store.backUp('game');
  while (!isBackingUp(folder)) await setImmediate();
  expect(listBackups(folder)).toHaveLength(1);
  addGame(store, 'Meanwhile');
  const { file } = await taking;
  store.close();
  expect([inspect(file), contentsOf(file).games]).toEqual(['sound', 2]);
});
