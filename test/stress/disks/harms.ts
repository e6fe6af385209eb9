import assert from 'node:assert/strict';
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { databaseIn } from '../../../db/store';
import { check } from '../../../host/cli/stored';
import { startHost } from '../../../host/host';
import { accepted } from '../../engine/sitting';
import { Screen } from '../../host/screen';
import { hashesIn } from './scene';

const cut = (file, random) => truncateSync(file, random.below(statSync(file).size));

/** The start of a file, where its header and its schema are, gets more than its share. */
function spoil(file, random) {
  const bytes = readFileSync(file);
  const from = random.below(random.pick([100, 4096, bytes.length, bytes.length]));
  const to = Math.min(bytes.length, from + random.pick([1, 16, 512, 8192]));
  for (let at = from; at < to; at++) bytes[at] ^= 1 + random.below(255);
  writeFileSync(file, bytes);
}

const garble = (file, random) =>
  writeFileSync(
    file,
    Uint8Array.from({ length: 1 + random.below(20_000) }, () => random.below(256)),
  );

/** The Console's way back, whether or not the start saw the damage. */
async function recover(umpire, { folder, revision }, before, warnings, inLog) {
  const { damage } = umpire.status;
  if (damage) {
    if (damage.setAsideAs) assert.deepEqual(hashesIn(damage.setAsideAs), before);
    assert.match(warnings.join(), /The home screen offers the newest backup/);
    accepted(await umpire.request('settle-damage', { restore: true }));
    return 'set aside';
  }
  // A log that has lost its end looks just like one whose last answers were never given.
  const outcome = inLog && umpire.snapshot.revision < revision ? 'opened at an earlier answer' : 'harmless';
  if (check(folder).ok) {
    if (outcome === 'harmless')
      assert.equal(umpire.snapshot.revision, revision, 'Answers were lost unnoticed');
    return outcome;
  }
  const { takenAt } = (await umpire.request('backups')).at(-1);
  accepted(await umpire.request('restore-backup', { takenAt }));
  return 'found by check';
}

const harmed = (harm, ending) => async (scene) => {
  const { folder, random } = scene;
  // Mostly the log is emptied into the file first, because its newer copy of a page would hide the harm.
  if (ending === '' && random.below(4) > 0)
    new Database(databaseIn(folder)).exec('PRAGMA user_version').close();
  harm(databaseIn(folder) + ending, random);
  rmSync(`${databaseIn(folder)}-shm`, { force: true });
  const before = hashesIn(folder);
  const warnings = [];
  const options = { dataFolder: folder, port: 0, workerFile: null, warn: (words) => warnings.push(words) };
  const host = await startHost(options).catch((error) => {
    assert.match(error.message, /newer release.*Upgrade/);
    assert.deepEqual(hashesIn(folder), before);
  });
  if (!host) return 'taken for a newer file';
  try {
    const { port, searchParams } = new URL(host.urls.console);
    const umpire = await Screen.open(port, searchParams.get('token'));
    const outcome = await recover(umpire, scene, before, warnings, ending !== '');
    assert.equal(accepted(await umpire.request('list', { skip: 0 })).games.length, 3);
    assert.deepEqual(check(folder).problems, []);
    return outcome;
  } finally {
    await host.close();
  }
};

export const harms = {
  'cut file': harmed(cut, ''),
  'spoilt file': harmed(spoil, ''),
  'garbage file': harmed(garble, ''),
  'cut log': harmed(cut, '-wal'),
  'spoilt log': harmed(spoil, '-wal'),
};
