import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { openReadOnly } from '../../../db/inspect';
import { databaseIn, Store } from '../../../db/store';
import { catalogue } from '../../../host/catalogue';
import { startHost } from '../../../host/host';
import { Match, seedsFrom } from '../../../host/match/match';
import { ServedHost } from '../../browser/served';
import { crewsWith } from '../../engine/sitting';
import { Client } from '../../host/client';

const cli = join(import.meta.dirname, '../../../out/main/cli.js');
const setup = catalogue[0].game.setUp({ crews: crewsWith('real', 'dealt') });

/** Digests of a folder's database and its log. SQLite may add an empty log to a file that it only reads. */
export const hashesIn = (folder) =>
  ['turncard.db', 'turncard.db-wal'].map((name) => {
    const file = join(folder, name);
    return createHash('sha256')
      .update(existsSync(file) ? readFileSync(file) : '')
      .digest('hex');
  });

/**
 * A folder as a crash left it: three games in the file and in a backup, and a dozen answers since. If it `isBehind`,
 * a reader has kept those in the log alone, as release 0.1.0 always did. `earlier.db` is the file without them.
 */
export async function crashedFolder(random, isBehind) {
  const host = new ServedHost();
  const store = await Store.open(host.folder);
  for (const name of ['First', 'Second', 'Third']) {
    const match = Match.begin(store, catalogue[0], { name, setup, seeds: seedsFrom(name) });
    store.settings.set('openGame', match.id);
  }
  store.close();
  let reader;
  try {
    const umpire = await (await host.start()).umpire();
    copyFileSync(databaseIn(host.folder), join(host.folder, 'earlier.db'));
    if (isBehind) reader = openReadOnly(databaseIn(host.folder)).exec('BEGIN; SELECT * FROM games');
    for (let i = 0; i < 12; i++) await umpire.playOn(random);
    return { folder: host.folder, revision: umpire.snapshot.revision, isBehind };
  } finally {
    await host.kill();
    reader?.close();
  }
}

/** A host in this process, which adds what it warns of to a list. */
export const hostOn = (dataFolder, warnings = []) =>
  startHost({ dataFolder, port: 0, workerFile: null, warn: (words) => warnings.push(words) });

export function consoleOf(urls) {
  const { port, searchParams } = new URL(urls.console);
  return Client.open(port, searchParams.get('token'));
}

/** Runs the built command, perhaps through a `wrapper` command that limits it. */
export class Command {
  said = '';

  constructor(words, folder, wrapper = []) {
    const [program, ...args] = [...wrapper, process.execPath, cli, ...words, '--json', '--data', folder];
    this.child = spawn(program, args);
    this.child.stderr.on('data', (text) => (this.said += text));
    this.ended = once(this.child, 'close').then(([code]) => code);
  }

  /** The Console of `serve`. Null if that would not start. */
  async umpire() {
    for await (const line of createInterface(this.child.stdout)) {
      this.child.stdout.resume();
      return consoleOf(JSON.parse(line));
    }
    await this.ended;
    return null;
  }

  /** It must end by itself, with one line that gives the cause and the way forward. */
  async refuses(words) {
    this.child.stdout.resume();
    assert.equal(await this.ended, 1);
    assert.match(this.said, /^turncard: [^\n]+\n$/);
    assert.match(this.said, words);
  }

  async stop(signal = 'SIGKILL') {
    this.child.kill(signal);
    await this.ended;
  }
}
