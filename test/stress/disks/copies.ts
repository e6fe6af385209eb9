import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../../../db/backups';
import { databaseIn } from '../../../db/store';
import { check } from '../../../host/cli/stored';
import { storedGames } from '../../host/club';
import { consoleOf, hashesIn, hostOn } from './scene';

const fixtures = join(import.meta.dirname, '../../fixtures');

/** Takes a file to another laptop, where so many answers are given, and copies it over the crashed folder's. */
const copiedOver = (fileOf, answersOf) => async (scene) => {
  const { folder, random } = scene;
  const laptop = join(folder, 'laptop');
  mkdirSync(laptop);
  copyFileSync(fileOf(scene), databaseIn(laptop));
  const answers = answersOf(random);
  if (answers > 0) {
    const host = await hostOn(laptop);
    const umpire = await consoleOf(host.urls);
    for (let i = 0; i < answers; i++) await umpire.playOn(random);
    await host.close();
  }
  const [, log] = hashesIn(folder);
  copyFileSync(databaseIn(laptop), databaseIn(folder));
  if (random.below(4) === 0) rmSync(`${databaseIn(folder)}-shm`);

  assert.deepEqual(check(folder), check(laptop));
  for (const each of [folder, laptop]) await (await hostOn(each)).close();
  assert.deepEqual([storedGames(folder), check(folder).problems], [storedGames(laptop), []]);
  const kept = readdirSync(folder).find((name) => name.startsWith('leftover-'));
  assert.equal(hashesIn(join(folder, kept))[1], log);
  return 'opened as copied';
};

const released = ({ random }) => join(fixtures, `schema-${1 + random.below(3)}.db`);
const [none, some] = [() => 0, (random) => 1 + random.below(20)];

export const copies = {
  'foreign file': copiedOver(released, none),
  'backup copied in': copiedOver(({ folder }) => listBackups(folder)[0].file, none),
  'continued file': copiedOver(({ folder }) => databaseIn(folder), some),
  'diverged file': copiedOver(({ folder }) => join(folder, 'earlier.db'), some),
};
