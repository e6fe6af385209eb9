import assert from 'node:assert/strict';
import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { databaseIn } from '../../../db/store';
import { check } from '../../../host/cli/stored';
import { accepted } from '../../engine/sitting';
import { consoleOf, hashesIn, hostOn } from './scene';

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
async function recover(umpire, { folder, revision, isBehind }, before, warnings, mayGoUnseen) {
  const { damage } = umpire.status;
  if (damage?.log) {
    assert.ok(isBehind || umpire.snapshot.revision === revision, 'The file did not hold every answer');
    assert.equal(hashesIn(damage.setAsideAs)[1], before[1]);
    assert.match(warnings.join(), /has been kept in/);
  } else if (damage) {
    if (damage.setAsideAs) assert.deepEqual(hashesIn(damage.setAsideAs), before);
    assert.match(warnings.join(), /The home screen offers the newest backup/);
    accepted(await umpire.request('settle-damage', { restore: true }));
    return 'set aside';
  }
  if (check(folder).ok) {
    if (umpire.snapshot.revision === revision) return 'harmless';
    if (damage) return 'told of lost answers';
    assert.ok(mayGoUnseen, 'Answers were lost unnoticed');
    return 'opened at an earlier answer';
  }
  const { takenAt } = (await umpire.request('backups')).at(-1);
  accepted(await umpire.request('restore-backup', { takenAt }));
  return 'found by check';
}

const harmed = (harm, ending) => async (scene) => {
  const { folder, random } = scene;
  harm(databaseIn(folder) + ending, random);
  // A log that has lost its end and its index looks just like one whose last answers were never given.
  const lacksIndex = random.below(4) === 0;
  if (lacksIndex) rmSync(`${databaseIn(folder)}-shm`);
  const before = hashesIn(folder);
  const warnings = [];
  const host = await hostOn(folder, warnings).catch((error) => {
    assert.match(error.message, /newer release.*Upgrade/);
    assert.deepEqual(hashesIn(folder), before);
  });
  if (!host) return 'taken for a newer file';
  try {
    const umpire = await consoleOf(host.urls);
    const outcome = await recover(
      umpire,
      scene,
      before,
      warnings,
      scene.isBehind && lacksIndex && ending !== '',
    );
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
