import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listBackups } from '../../db/backups';
import { contentsOf } from '../../db/contents';
import { slowToCheck } from '../../db/inspect';
import { databaseIn, Store } from '../../db/store';
import { startHost } from '../../host/host';
import { Club, inDatabase } from '../host/club';
import { beginSeason, simulateInSeason } from '../host/seasons';
import { addGame, folderWith, namesIn, withStore } from './folder';

const workerFile = join(import.meta.dirname, '../../out/main/worker.js');

/** Its one backup has the game, and none of the bulk. */
async function bigFolder() {
  const folder = await folderWith('First');
  await withStore(folder, ({ shelf }) =>
    shelf.put({ id: 'big', format: 'bulk', name: 'Big' }, 'x'.repeat(slowToCheck)),
  );
  return folder;
}

function spoilDeepInside(folder) {
  const bytes = readFileSync(databaseIn(folder)).fill(0xff, 1000 * 4096, 1001 * 4096);
  writeFileSync(databaseIn(folder), bytes);
  return bytes;
}

test('a big file is checked and backed up after the host has begun to listen', async () => {
  const dataFolder = await bigFolder();
  const { umpire } = await Club.open({ dataFolder });
  expect(await umpire.request('backups')).toMatchObject([
    { occasion: 'start', contents: { shelved: 1 } },
    {},
  ]);
  expect(existsSync(join(dataFolder, 'unchecked'))).toBe(false);
});

test('until it is checked nothing is written to it or migrated, and no check is put off twice', async () => {
  const folder = await bigFolder();
  const bytes = readFileSync(databaseIn(folder));
  const first = await Store.open(folder, { inHurry: true });
  addGame(first, 'Second');
  first.shelf.put({ id: 'more', format: 'bulk', name: 'More' }, 'x'.repeat(5e6));
  expect([first.isUnchecked, first.whyNoBackup]).toEqual([true, expect.stringMatching(/being made/)]);
  first.close();
  expect(readFileSync(databaseIn(folder)).equals(bytes)).toBe(true);

  const second = await Store.open(folder, { inHurry: true });
  expect([second.isUnchecked, second.whyNoBackup, namesIn(second)]).toEqual([
    false,
    null,
    ['First', 'Second'],
  ]);
  second.close();
});

test('if it fails it is set aside unchanged, and the same address has the offer of a backup', async () => {
  const dataFolder = await bigFolder();
  const [bytes, backups] = [spoilDeepInside(dataFolder), listBackups(dataFolder)];
  const { promise: warned, resolve: warn } = Promise.withResolvers();
  const club = Object.assign(new Club(), {
    host: await startHost({ dataFolder, port: 0, workerFile, warn }),
  });
  onTestFinished(() => club.stop());
  expect(existsSync(join(dataFolder, 'unchecked'))).toBe(true);
  expect(await warned).toMatch(/was damaged/);
  const { status } = await club.screen(club.token('console'));
  expect(readFileSync(databaseIn(status.damage.setAsideAs)).equals(bytes)).toBe(true);
  expect([status.damage.backup, listBackups(dataFolder)]).toEqual([backups[0], backups]);
});

test('a file that has lost a column is damaged, though SQLite finds no fault in it', async () => {
  const folder = await folderWith('First');
  inDatabase(folder, (db) => db.exec('ALTER TABLE games RENAME COLUMN seeds TO seedz'));
  expect(await withStore(folder, ({ settings }) => settings.all().damaged.setAsideAs)).toMatch(/damaged-/);
});

test('a run of simulated fixtures shares one backup, which closing waits for', async () => {
  const club = await Club.open({ workerFile: null });
  const season = await beginSeason(club.umpire);
  for (let i = 0; i < 3; i++) await simulateInSeason(club.umpire, season);
  await club.stop();
  expect(listBackups(club.folder).map(({ file }) => contentsOf(file).games)).toEqual([3]);
});
