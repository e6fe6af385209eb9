import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { causeOf } from '../../db/problems';
import { applicationId, migrate, migrations, schemaVersion, versionOf } from '../../db/schema';
import { databaseIn, Store } from '../../db/store';
import { inDatabase, tempFolder } from '../host/club';
import { addGame, folderWith, namesIn, withStore } from './folder';

test('every open sets the pragmas that make a commit last', async () => {
  const folder = tempFolder();
  const expected = {
    ...{ journal_mode: 'wal', wal_autocheckpoint: 1, synchronous: 2, fullfsync: 1, foreign_keys: 1 },
    ...{ application_id: applicationId, user_version: schemaVersion },
  };
  const pragmas = ({ db }) => Object.keys(expected).map((name) => [name, db.pragma(name, { simple: true })]);
  expect(Object.fromEntries(await withStore(folder, pragmas))).toEqual(expected);
  expect(Object.fromEntries(await withStore(folder, pragmas))).toEqual(expected);
});

test.skipIf(process.platform === 'win32')('a new data folder, which holds tokens, is private', async () => {
  const folder = join(tempFolder(), 'new', 'data');
  await withStore(folder);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test('one store has a folder at a time, and a reader beside it sees one moment', async () => {
  const folder = await folderWith('First');
  const store = await Store.open(folder);
  await expect(Store.open(folder)).rejects.toThrow('already running');
  const reader = Store.read(folder);
  expect(namesIn(reader)).toEqual(['First']);
  addGame(store, 'Second');
  expect(namesIn(reader)).toEqual(['First']);
  reader.close();
  store.close();
  expect(await withStore(folder, namesIn)).toEqual(['First', 'Second']);
});

test('a file from a newer release is refused, and not a byte of it changes', async () => {
  const folder = await folderWith('First');
  inDatabase(folder, (db) => db.pragma(`user_version = ${schemaVersion + 1}`));
  const bytes = readFileSync(databaseIn(folder));
  // The second refusal shows that the first let go of the folder.
  for (let i = 0; i < 2; i++) await expect(Store.open(folder)).rejects.toThrow('from a newer release');
  expect(() => Store.read(folder)).toThrow('from a newer release');
  expect(readFileSync(databaseIn(folder)).equals(bytes)).toBe(true);
  expect(readdirSync(folder).filter((name) => /damaged|backups/.test(name))).toEqual([]);
});

test('a migration is all or nothing', async () => {
  const folder = await folderWith('First');
  const steps = [...migrations, `CREATE TABLE notes (text TEXT); UPDATE games SET name = name || '!'`];
  inDatabase(folder, (db) => {
    const look = () => [versionOf(db), db.prepare('SELECT name FROM games').pluck().get()];
    expect(() => migrate(db, [...steps, 'DROP TABLE nothing_there'])).toThrow('no such table');
    expect(look()).toEqual([schemaVersion, 'First']);
    migrate(db, steps);
    migrate(db, steps);
    expect(look()).toEqual([schemaVersion + 1, 'First!']);
  });
});

test('a full file takes no part of a game, says why, and takes it once there is room', async () => {
  await withStore(tempFolder(), (store) => {
    store.db.pragma('max_page_count = 1');
    expect(() => addGame(store, 'First')).toThrow(
      expect.toSatisfy((error) => causeOf(error) === 'the disk is full'),
    );
    expect(store.games.ids()).toEqual([]);
    store.db.pragma('max_page_count = 1000');
    addGame(store, 'First');
    expect([namesIn(store), store.faults()]).toEqual([['First'], []]);
  });
});

test('a setting that cannot be read counts as not set', async () => {
  const folder = await folderWith('First');
  const rows = `('port', '99999'), ('damaged', '{'), ('openGame', '"kept"')`;
  inDatabase(folder, (db) => db.exec(`INSERT INTO settings VALUES ${rows}`));
  expect(await withStore(folder, ({ settings }) => settings.all())).toEqual({ openGame: 'kept' });
});

test('the last thing that a person did is found without reading what the bots did since', () => {
  const db = new Database(':memory:');
  migrate(db);
  const prepare = vi.spyOn(db, 'prepare');
  new Store(db).journal('any').lastByPerson(1);
  const [source] = prepare.mock.lastCall;
  const plan = db.prepare(`EXPLAIN QUERY PLAN ${source}`).all('any', 1);
  expect(plan).toMatchObject([{ detail: expect.stringContaining('entries_by_person') }]);
});
