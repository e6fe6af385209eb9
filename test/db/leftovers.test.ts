import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { listBackups } from '../../db/backups';
import { databaseIn } from '../../db/store';
import { check } from '../../host/cli/stored';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase, storedGames, tempFolder } from '../host/club';
import { folderWith, namesIn, withStore } from './folder';

const fixtures = join(import.meta.dirname, '../fixtures');
const logIn = (folder) => `${databaseIn(folder)}-wal`;
const frame = 24 + 4096;

/** A copy of a folder that is in use is what a kill would leave of it. */
function copyOf(folder) {
  const copy = tempFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function withFileOf(folder) {
  const other = tempFolder();
  copyFileSync(databaseIn(folder), databaseIn(other));
  return other;
}

function withoutIndex(folder) {
  rmSync(`${databaseIn(folder)}-shm`);
  return folder;
}

/** Release 0.1.0 was killed with one answer in the file, and four more only in the log. */
const killedRelease = () => copyOf(join(fixtures, 'killed-schema-3'));

async function killedToday() {
  const { umpire, folder } = await Club.playing('real');
  await umpire.stay();
  await umpire.turns('J 2');
  return copyOf(folder);
}

async function playedOn(dataFolder, cards) {
  const club = await Club.open({ dataFolder });
  await club.umpire.turns(cards);
  await club.stop();
  return dataFolder;
}

async function start(dataFolder) {
  const warnings = [];
  const club = await Club.open({ dataFolder, workerFile: null, warn: (words) => warnings.push(words) });
  await club.stop();
  return { damage: club.umpire.status.damage, warnings };
}

function keptIn(folder, name) {
  const [place] = readdirSync(folder).filter((each) => each.startsWith('leftover-'));
  return readFileSync(join(folder, place, name));
}

const crashes = {
  'this release': killedToday,
  'this release, without its index': async () => withoutIndex(await killedToday()),
  'release 0.1.0': killedRelease,
  'release 0.1.0, without its index': () => withoutIndex(killedRelease()),
};

/** Each gives a folder whose file is then copied over the crashed one. */
const arrivals = {
  'another club’s file': () => folderWith('First', 'Second'),
  'another club’s file of release 0.1.0': () => {
    const folder = tempFolder();
    copyFileSync(join(fixtures, 'schema-3.db'), databaseIn(folder));
    return folder;
  },
  'a backup': async () => {
    const folder = await folderWith('First', 'Second');
    copyFileSync(listBackups(folder)[0].file, databaseIn(folder));
    return folder;
  },
  'its own file, played on elsewhere': (crashed) => playedOn(withFileOf(crashed), '7'),
};

describe.each(Object.keys(crashes))('after a kill of %s', (crash) => {
  test.each(Object.keys(arrivals))('%s opens as it is, and the log is kept', async (arrival) => {
    const folder = await crashes[crash]();
    const other = await arrivals[arrival](folder);
    const log = readFileSync(logIn(folder));
    copyFileSync(databaseIn(other), databaseIn(folder));
    expect(check(folder)).toEqual(check(other));
    const { damage } = await start(folder);
    // A start brings the open game up to today's state version.
    await start(other);
    expect([storedGames(folder), check(folder).ok]).toEqual([storedGames(other), true]);
    expect(keptIn(folder, 'turncard.db-wal').equals(log)).toBe(true);
    expect(damage?.log ?? 'foreign').toBe('foreign');
  });
});

test.each([
  ['with', killedRelease],
  ['without', () => withoutIndex(killedRelease())],
])('a killed folder of release 0.1.0 opens whole, %s its index', async (_, killed) => {
  const folder = killed();
  expect(check(withFileOf(folder)).answers).toBe(1);
  expect(check(folder)).toMatchObject({ ok: true, answers: 5 });
  expect(await start(folder)).toEqual({ damage: null, warnings: [] });
  expect(check(withFileOf(folder))).toMatchObject({ ok: true, answers: 5 });
});

test('a game that went another way on a laptop with release 0.1.0 is not written over', async () => {
  const folder = killedRelease();
  const other = withFileOf(folder);
  inDatabase(other, (db) =>
    db.exec("UPDATE positions SET revision = revision + 2, played_at = '2030-01-01'"),
  );
  copyFileSync(databaseIn(other), databaseIn(folder));
  const { damage, warnings } = await start(folder);
  await start(other);
  expect(storedGames(folder)).toBe(storedGames(other));
  expect([damage.log, warnings]).toEqual(['foreign', [expect.stringContaining(damage.setAsideAs)]]);
});

test('a log that has every page of its database does not pass for another’s', async () => {
  const [first, other] = [tempFolder(), await folderWith('Other')];
  const db = new Database(databaseIn(first)).exec('PRAGMA journal_mode = WAL; CREATE TABLE wait (a)');
  const source = new Database(join(withFileOf(killedRelease()), 'turncard.db'));
  await source.backup(databaseIn(first)).finally(() => source.close());
  const folder = copyOf(first);
  db.close();
  expect(check(folder)).toMatchObject({ ok: true, answers: 1 });
  copyFileSync(databaseIn(other), databaseIn(folder));
  expect(await withStore(folder, namesIn)).toEqual(['Other']);
});

test('an earlier copy of the same evening opens as it was copied, with nothing to tell', async () => {
  const { umpire, folder } = await Club.playing('real');
  await umpire.stay();
  const stick = withFileOf(folder);
  await umpire.turns('J 2');
  const crashed = copyOf(folder);
  copyFileSync(databaseIn(stick), databaseIn(crashed));
  expect(await start(crashed)).toEqual({ damage: null, warnings: [] });
  expect(check(crashed)).toMatchObject({ ok: true, answers: 1 });
});

test('nor is an earlier copy brought forward when the index is gone', async () => {
  const { umpire, folder } = await Club.playing('real');
  await umpire.stay();
  const stick = withFileOf(folder);
  await umpire.turns('J 2');
  const crashed = withoutIndex(copyOf(folder));
  copyFileSync(databaseIn(stick), databaseIn(crashed));
  expect((await start(crashed)).damage.log).toBe('foreign');
  expect(check(crashed)).toMatchObject({ ok: true, answers: 1 });
});

test('a log that deletes and restores games is still known for the file’s own', async () => {
  const { umpire, folder } = await Club.playing('real');
  const game = umpire.game.id;
  await umpire.request('back-up');
  const [{ takenAt }] = await umpire.request('backups');
  await umpire.create({ crews: crewsWith('real') }, 'Later');
  const reader = new Database(databaseIn(folder)).exec('BEGIN; SELECT * FROM games');
  await umpire.request('restore-backup', { takenAt });
  await umpire.request('bin', { game, binned: true });
  await umpire.request('empty-bin');
  await umpire.create({ crews: crewsWith('real') }, 'Last');
  const crashed = copyOf(folder);
  reader.close();
  expect(await withStore(crashed, namesIn)).toEqual(['Last']);
});

const spoil = (file, at) => writeFileSync(file, readFileSync(file).fill(0xff, at, at + 8));

const harms = {
  'cut within a page': (log) => truncateSync(log, 32 + 7 * frame + 1000),
  'cut between pages': (log) => truncateSync(log, 32 + 7 * frame),
  'cut to nothing': (log) => truncateSync(log),
  deleted: (log) => rmSync(log),
  'spoilt in its header': (log) => spoil(log, 16),
  'spoilt in the middle': (log) => spoil(log, 32 + 7 * frame + 1000),
};

test.each([
  ...Object.keys(harms).map((harm) => [harm, 'with', killedRelease]),
  ...['cut within a page', 'spoilt in its header', 'spoilt in the middle'].map((harm) => [
    harm,
    'without',
    () => withoutIndex(killedRelease()),
  ]),
])('a log of release 0.1.0 that is %s is told of, %s its index', async (harm, _, killed) => {
  const folder = killed();
  harms[harm](logIn(folder));
  expect(check(folder)).toMatchObject({ ok: false, problems: [expect.stringMatching(/last answers/)] });
  const { damage, warnings } = await start(folder);
  expect([damage.log, warnings]).toEqual(['incomplete', [expect.stringMatching(/last answers/)]]);
  expect(check(folder)).toMatchObject({ ok: true, games: 1 });
});

test.each(Object.keys(harms))('a log of this release that is %s loses nothing', async (harm) => {
  const folder = await killedToday();
  harms[harm](logIn(folder));
  expect(await start(folder)).toEqual({ damage: null, warnings: [] });
  expect(check(folder)).toMatchObject({ ok: true, answers: 3 });
});

/** As a crash leaves a folder in the middle of a write that uses a rollback journal. */
async function withHotJournal() {
  const folder = await folderWith('First');
  return inDatabase(folder, (db) => {
    db.exec(`PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1; BEGIN;
             UPDATE games SET name = 'Half'; UPDATE entries SET patch = hex(zeroblob(99999));
             UPDATE positions SET position = hex(zeroblob(99999))`);
    return copyOf(folder);
  });
}

test('a file’s own rollback journal stops neither a reader nor a start', async () => {
  const folder = await withHotJournal();
  expect(check(folder)).toMatchObject({ ok: true, games: 1 });
  expect(await withStore(folder, namesIn)).toEqual(['First']);
});

test('another file’s rollback journal is kept, and not applied', async () => {
  const [folder, other] = [await withHotJournal(), await folderWith('One', 'Two', 'Three')];
  const journal = readFileSync(`${databaseIn(folder)}-journal`);
  copyFileSync(databaseIn(other), databaseIn(folder));
  expect(check(folder)).toMatchObject({ ok: true, games: 3 });
  expect(await withStore(folder, namesIn)).toEqual(['One', 'Three', 'Two']);
  expect(keptIn(folder, 'turncard.db-journal').equals(journal)).toBe(true);
});
