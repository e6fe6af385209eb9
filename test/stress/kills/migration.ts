import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../../../db/backups';
import { inspect, openReadOnly } from '../../../db/inspect';
import { schemaVersion, versionOf } from '../../../db/schema';
import { databaseIn, Store } from '../../../db/store';
import { check } from '../../../host/cli/stored';
import { ServedHost } from '../../browser/served';
import { sleep, waitFor } from './aim';

function lookAt(file) {
  const db = openReadOnly(file);
  try {
    const entries = db.prepare('SELECT * FROM entries ORDER BY game_id, number').all();
    return { version: versionOf(db), entries };
  } finally {
    db.close();
  }
}

/** What `check` says of each released fixture, untouched. */
const asReleased = new Map();

/**
 * Starts the host on a released database, and kills it once its backup has a name, which is when the migration
 * begins. It gives whether the migration had yet to commit.
 */
export async function killMigration(random, delay, add) {
  const version = 1 + random.below(schemaVersion - 1);
  const host = new ServedHost();
  const { folder } = host;
  const file = databaseIn(folder);
  try {
    copyFileSync(join(import.meta.dirname, `../../fixtures/schema-${version}.db`), file);
    if (!asReleased.has(version)) asReleased.set(version, { ...lookAt(file), checked: check(folder) });
    const { entries, checked } = asReleased.get(version);
    assert.ok(checked.ok);
    host.start().catch(() => undefined);
    waitFor(() => listBackups(folder).length > 0);
    sleep(delay);
    await host.kill();

    const left = lookAt(file);
    assert.ok([version, schemaVersion].includes(left.version), `It was left at version ${left.version}`);
    const [backup] = listBackups(folder);
    assert.deepEqual([inspect(backup.file), lookAt(backup.file)], ['sound', { version, entries }]);
    add('backups');
    (await Store.open(folder)).close();
    assert.deepEqual([lookAt(file), check(folder)], [{ version: schemaVersion, entries }, checked]);
    await host.remove();
    return left.version === version;
  } catch (cause) {
    host.child?.kill('SIGKILL');
    throw new Error(`A migration failed. Its own folder is ${folder}.`, { cause });
  }
}
