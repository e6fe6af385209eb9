import { copyFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { backupsToKeep } from '../../db/backup-rotation';
import { listBackups } from '../../db/backups';
import { sizeOf } from '../../db/inspect';
import { databaseIn, Store } from '../../db/store';
import { tempFolder } from '../host/club';
import { addGame, folderWith, namesIn, withStore } from './folder';

afterEach(() => void vi.useRealTimers());

const at = (day, hour) => new Date(Date.UTC(2030, 0, day, hour)).toISOString();
const datesIn = (folder) => listBackups(folder).map(({ takenAt }) => takenAt);
const downFrom = (first, count) => Array.from({ length: count }, (_, i) => first - i);

function startAt(folder, time, work) {
  vi.setSystemTime(time);
  return withStore(folder, work);
}

test('each start leaves a backup that is whole in one file', async () => {
  const folder = await folderWith('First', 'Second', 'Third');
  expect(readdirSync(join(folder, 'backups'))).toHaveLength(2);
  const elsewhere = tempFolder();
  copyFileSync(listBackups(folder)[0].file, databaseIn(elsewhere));
  expect(await withStore(elsewhere, namesIn)).toEqual(['First', 'Second']);
});

test('a file with no games is not backed up', async () => {
  const folder = tempFolder();
  for (let i = 0; i < 2; i++) await withStore(folder);
  expect(listBackups(folder)).toEqual([]);
});

test('the ten newest are kept, and the last of each of ten days', async () => {
  const folder = await folderWith('First');
  for (let day = 1; day <= 11; day++) for (const hour of [9, 21]) await startAt(folder, at(day, hour));
  writeFileSync(join(folder, 'backups', 'my-copy.db'), '');
  for (let hour = 1; hour <= 12; hour++) await startAt(folder, at(12, hour));
  expect(datesIn(folder)).toEqual([
    ...downFrom(12, 10).map((hour) => at(12, hour)),
    ...downFrom(11, 9).map((day) => at(day, 21)),
  ]);
  expect(readdirSync(join(folder, 'backups'))).toContain('my-copy.db');

  await startAt(folder, at(1, 0));
  expect(datesIn(folder)).toContain(at(1, 0));
});

test("past their share of the disk, a day's spare backups go first, and then days are thinned and not cut off", () => {
  const times = downFrom(10, 10).flatMap((day) => [at(day, 21), at(day, 9)]);
  const all = times.map((takenAt) => ({ takenAt, file: 'Z.db', bytes: 100 }));
  const kept = (mostBytes, needed = []) =>
    backupsToKeep(all, needed, mostBytes).map(({ takenAt }) => takenAt);
  const evenings = (...days) => days.map((day) => at(day, 21));
  expect(kept(1100)).toEqual([at(10, 21), at(10, 9), ...evenings(...downFrom(9, 9))]);
  expect(kept(600)).toEqual(evenings(10, 9, 8, 6, 4, 1));
  expect(kept(0, [{ takenAt: at(7, 9) }])).toEqual([...evenings(10, 9, 8), at(7, 9), at(1, 21)]);
  all.splice(-2, 2, { takenAt: at(-100, 21), file: 'Z.db', bytes: 5000 });
  expect(kept(900)).toEqual(evenings(...downFrom(10, 9)));
});

test('a backup that is on offer outlasts any number of starts', async () => {
  const folder = await folderWith('First');
  await startAt(folder, at(1, 0));
  writeFileSync(databaseIn(folder), 'garbage');
  await startAt(folder, at(1, 1), (store) => addGame(store, 'Meanwhile'));
  for (let hour = 2; hour < 15; hour++) await startAt(folder, at(1, hour));
  await withStore(folder, (store) => {
    expect(store.restore(store.settings.all().damaged.backup)).toBe(true);
    expect(namesIn(store)).toEqual(['First', 'Meanwhile']);
  });
});

test('a backup is written under its own name, and one that a crash cut short is neither listed nor kept', async () => {
  const [folder, crashed] = [await folderWith('First'), tempFolder()];
  const store = await Store.open(folder);
  store.shelf.put({ id: 'big', format: 'bulk', name: 'Big' }, 'x'.repeat(20e6));
  const taking = store.backUp('game');
  const isPartWritten = (name) => name.endsWith('-game.db') && sizeOf(join(folder, 'backups', name)) > 0;
  while (!readdirSync(join(folder, 'backups')).some(isPartWritten)) await setImmediate();
  cpSync(folder, crashed, { recursive: true });
  await taking.finally(() => store.close());
  expect([listBackups(folder).length, listBackups(crashed).length]).toEqual([2, 1]);
  await withStore(crashed);
  expect(readdirSync(join(crashed, 'backups'))).toEqual(Array(2).fill(expect.stringMatching(/Z\.db$/)));
});

test('half a backup left by a crash of release 0.1.0 does not stop the next', async () => {
  const folder = await folderWith('First');
  mkdirSync(join(folder, 'backups'));
  writeFileSync(join(folder, 'backups', 'unfinished'), 'half');
  await withStore(folder);
  expect(readdirSync(join(folder, 'backups'))).toEqual([expect.stringMatching(/^turncard-/)]);
});

test('when no backup can be made the store says why, and play goes on', async () => {
  const folder = await folderWith('First');
  writeFileSync(join(folder, 'backups'), '');
  await withStore(folder, (store) => {
    addGame(store, 'Second');
    expect([store.backupFailure, namesIn(store)]).toEqual([
      'a file is in the way of the folder',
      ['First', 'Second'],
    ]);
  });
});

test('a night of games pushes out neither its own start nor any earlier day', async () => {
  const folder = await folderWith('First');
  for (const day of [1, 8]) await startAt(folder, at(day, 19));
  vi.setSystemTime(at(15, 1));
  const store = await Store.open(folder);
  for (let hour = 2; hour <= 16; hour++) {
    vi.setSystemTime(at(15, hour));
    await store.rotateBackups(await store.backUp('game'));
  }
  store.close();
  expect(datesIn(folder)).toEqual([
    ...downFrom(16, 5).map((hour) => at(15, hour)),
    at(15, 1),
    at(8, 19),
    at(1, 19),
  ]);
});
