import assert from 'node:assert/strict';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { listBackups } from '../../../db/backups';
import { inspect, lookInto, withCopy } from '../../../db/inspect';
import { schemaVersion } from '../../../db/schema';
import { databaseIn } from '../../../db/store';
import { check } from '../../../host/cli/stored';
import { anyAnswer, crewsWith } from '../../engine/sitting';
import { hashesIn } from './scene';

const bundle = join(import.meta.dirname, '../../fixtures/campaign-1.turncard');
const writers = [['serve'], ['import', bundle], ['simulate', 'bog-a-ten', '--games', '1']];
/** Root may write anywhere, so the command gives up that right. Another user might not be able to reach the checkout. */
const heedingModes =
  process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
/** A POSIX shell counts in blocks of 512 bytes. */
const filesUpTo = (kb) => ['sh', '-c', `ulimit -f ${2 * kb} && exec "$0" "$@"`];

async function refusedUntouched({ folder, random, run }, words, wrapper?) {
  const before = hashesIn(folder);
  await run(random.pick(writers), wrapper).refuses(words);
  assert.deepEqual(hashesIn(folder), before);
}

/** Once the cause has gone, the game is where it was and plays on. */
async function playsOn({ folder, random, run }, revision) {
  const umpire = await run(['serve']).umpire();
  assert.deepEqual([umpire.snapshot.revision, umpire.status.damage], [revision, null]);
  if (umpire.snapshot.outcome) await umpire.inGame('undo');
  await umpire.playOn(random);
  assert.deepEqual(check(folder).problems, []);
}

/** Null if the file is torn. */
const revisionInFile = (folder, game) =>
  withCopy(databaseIn(folder), [''], (copy) =>
    lookInto(copy, (db) => db.prepare('SELECT revision FROM positions WHERE game_id = ?').pluck().get(game)),
  );

/** No file may grow beyond a limit, which falls anywhere from below what a start needs to well into play. */
async function full(scene) {
  const { folder, random, run } = scene;
  const fileKB = Math.ceil(statSync(databaseIn(folder)).size / 1024);
  const host = run(['serve'], filesUpTo(random.pick([4 + random.below(fileKB), fileKB + random.below(300)])));
  const umpire = await host.umpire();
  if (!umpire) {
    await host.refuses(/full\. Make some room/);
    await playsOn(scene, scene.revision);
    return 'refused at the start';
  }
  let refusal;
  let inLogAlone = 0;
  while (!refusal?.refused) {
    const choices = { crews: crewsWith('real', 'dealt') };
    const question = umpire.asking?.question;
    if (!question) refusal = await umpire.request('create', { kind: 'bog-a-ten', name: 'Next', choices });
    else refusal = await (question.draw ? umpire.deal() : umpire.answer(anyAnswer(question, random)));
    if (!refusal && revisionInFile(folder, umpire.game.id) !== umpire.snapshot.revision) inLogAlone += 1;
  }
  assert.ok(inLogAlone <= 1, 'Play went on unwarned, though the file could take no more');
  assert.match(refusal.refused, /could not be saved, because .*full\. Nothing has changed/);
  assert.match(umpire.status.writeFailure, /full/);
  assert.match((await umpire.request('problem-report', { withGame: true })).text, /SQLITE_IOERR/);
  await umpire.request('back-up');
  assert.deepEqual(readdirSync(join(folder, 'backups')).length, listBackups(folder).length);
  for (const { file } of listBackups(folder)) assert.equal(inspect(file), 'sound');
  await host.stop(random.pick(['SIGKILL', 'SIGTERM']));
  await playsOn(scene, umpire.snapshot.revision);
  return 'refused in play';
}

async function unwritable(scene) {
  const { folder, random } = scene;
  const files = readdirSync(folder).map((name) => join(folder, name));
  const setModes = (ofFolders, ofFiles) =>
    [folder, ...files].forEach((file) => chmodSync(file, statSync(file).isDirectory() ? ofFolders : ofFiles));
  setModes(
    ...random.pick([
      [0o555, 0o444],
      [0o777, 0o444],
    ]),
  );
  try {
    await refusedUntouched(scene, /cannot be written to\. Give yourself leave/, heedingModes);
  } finally {
    setModes(0o700, 0o600);
  }
  await playsOn(scene, scene.revision);
  return 'refused';
}

async function locked(scene) {
  const other = new Database(databaseIn(scene.folder));
  try {
    other.exec('PRAGMA user_version; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    // Reading the file for a digest would end this process's lock on it.
    await scene.run(scene.random.pick(writers)).refuses(/locked\. Close that program/);
  } finally {
    other.close();
  }
  await playsOn(scene, scene.revision);
  return 'refused';
}

async function newer(scene) {
  const db = new Database(databaseIn(scene.folder));
  db.exec(`PRAGMA user_version = ${schemaVersion + 1 + scene.random.below(50)}`).close();
  await refusedUntouched(scene, /newer release.*Upgrade/);
  return 'refused';
}

async function second(scene) {
  const umpire = await scene.run(['serve']).umpire();
  await refusedUntouched(scene, /already running.*close it first/);
  await umpire.playOn(scene.random);
  return 'refused';
}

const posix = process.platform === 'win32' ? {} : { 'full disk': full, 'unwritable folder': unwritable };

export const conditions = { ...posix, 'locked file': locked, 'newer file': newer, 'second copy': second };
