import { readdirSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { listBackups } from '../../db/backups';
import { databaseIn } from '../../db/store';
import { crewsWith } from '../engine/sitting';
import { Club, tempFolder } from '../host/club';
import { folderWith } from './folder';

const gamesOn = async (umpire) => (await umpire.request('list', { skip: 0 })).games;
const namesOn = async (umpire) => (await gamesOn(umpire)).map(({ name }) => name).sort();
const restore = (umpire) => umpire.request('settle-damage', { restore: true });
const noBackup = { refused: 'There is no backup to restore.' };

const garble = (file) => writeFileSync(file, 'garbage'.repeat(1000));

const harms = {
  garbage: garble,
  'cut off at a page': (file) => truncateSync(file, 5 * 4096),
  'cut off in its header': (file) => truncateSync(file, 50),
  'overwritten in the middle': (file) =>
    writeFileSync(file, readFileSync(file).fill(0xff, 3 * 4096, 6 * 4096)),
  'another program’s': (file) => {
    rmSync(file);
    new Database(file).exec('CREATE TABLE recipes (name TEXT)').close();
  },
};

async function damagedClub() {
  const dataFolder = await folderWith('First', 'Second');
  garble(databaseIn(dataFolder));
  return Club.open({ dataFolder });
}

test.each(Object.keys(harms))(
  'a file that is %s is set aside, and the newest backup restores',
  async (harm) => {
    const dataFolder = await folderWith('First', 'Second', 'Third');
    const [backup] = listBackups(dataFolder);
    harms[harm](databaseIn(dataFolder));
    const bytes = readFileSync(databaseIn(dataFolder));
    const { umpire } = await Club.open({ dataFolder });
    const { damage } = umpire.status;
    expect(damage.backup).toEqual(backup);
    expect(readFileSync(databaseIn(damage.setAsideAs)).equals(bytes)).toBe(true);
    expect(await namesOn(umpire)).toEqual([]);

    expect(await restore(umpire)).toBeNull();
    expect([await namesOn(umpire), umpire.status.damage]).toEqual([['First', 'Second'], null]);
    await umpire.request('open', { game: (await gamesOn(umpire))[0].id });
    expect(await umpire.answer({ move: 'stay' })).toBeNull();
  },
);

test.each([
  ['deleted', rmSync],
  ['cut to nothing', truncateSync],
])('a file that was %s gets the offer too', async (_, lose) => {
  const dataFolder = await folderWith('First', 'Second');
  lose(databaseIn(dataFolder));
  const { umpire } = await Club.open({ dataFolder });
  expect(umpire.status.damage).toEqual({ setAsideAs: null, backup: listBackups(dataFolder)[0] });
});

test('a log that has lost its database is set aside, not deleted', async () => {
  const dataFolder = await folderWith('First');
  truncateSync(databaseIn(dataFolder));
  writeFileSync(`${databaseIn(dataFolder)}-wal`, 'the last answers');
  const { umpire } = await Club.open({ dataFolder });
  expect(readFileSync(`${databaseIn(umpire.status.damage.setAsideAs)}-wal`, 'utf8')).toBe('the last answers');
  expect(await restore(umpire)).toEqual(noBackup);
});

test('a damaged backup is passed over', async () => {
  const dataFolder = await folderWith('First', 'Second', 'Third');
  const [newest, older] = listBackups(dataFolder);
  for (const file of [databaseIn(dataFolder), newest.file]) garble(file);
  expect((await Club.open({ dataFolder })).umpire.status.damage.backup).toEqual(older);
});

test('the offer outlasts a restart and a move, and restoring keeps what was played meanwhile', async () => {
  const club = await damagedClub();
  await club.umpire.create({ crews: crewsWith('real') }, 'Meanwhile');
  await club.stop();
  const dataFolder = join(tempFolder(), 'moved');
  renameSync(club.folder, dataFolder);
  const { umpire } = await Club.open({ dataFolder });
  expect(await Promise.all([restore(umpire), restore(umpire)])).toEqual([null, noBackup]);
  expect(await namesOn(umpire)).toEqual(['First', 'Meanwhile']);
  expect(readdirSync(dataFolder).filter((name) => name.includes('restoring'))).toEqual([]);
});

test('declining ends the offer, and keeps the backup', async () => {
  const club = await damagedClub();
  const { backup } = club.umpire.status.damage;
  await club.umpire.request('settle-damage', { restore: false });
  const { umpire } = await club.restart();
  expect([umpire.status.damage, await namesOn(umpire), listBackups(club.folder)]).toEqual([
    null,
    [],
    [backup],
  ]);
});

test('a backup that has gone since it was offered is refused, with no warning about the disk', async () => {
  const { umpire } = await damagedClub();
  rmSync(umpire.status.damage.backup.file);
  expect([await restore(umpire), umpire.status.writeFailure]).toEqual([noBackup, null]);
});
