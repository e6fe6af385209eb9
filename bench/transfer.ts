import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { databaseIn, Store } from '../db/store';
import { addLeague } from './club-records';
import { report } from './report';

const cli = join(import.meta.dirname, '../out/main/cli.js');
const tellPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs the built command, and gives its seconds and its peak of resident memory. */
function turncard(...args) {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', tellPeak, cli, ...args], {
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return {
    seconds: (performance.now() - began) / 1000,
    megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024,
  };
}

/** Bouts are of eight jams by the Full rules, between novices. The long leagues are copies of one short one's bouts. */
export async function benchTransfer() {
  console.log('\nBouts: storing, checking, exporting and importing them on the command line…');
  const folder = mkdtempSync(join(tmpdir(), 'turncard-'));
  const at = (name) => join(folder, name);
  try {
    const played = turncard('simulate', 'derby', '--games', '20', '--workers', '1', '--data', at('played'));
    report(
      '20 bouts on disk, MB',
      statSync(databaseIn(at('played'))).size / 2 ** 20,
      10,
      `played and stored in ${played.seconds.toFixed(1)} s`,
    );

    const store = await Store.open(at('league'));
    const id = store.atomically(() => addLeague(store, 'League', 'full', 4));
    store.close();
    turncard('export', id, at('league.turncard'), '--data', at('league'));
    const file = JSON.parse(readFileSync(at('league.turncard'), 'utf8'));
    const bouts = file.content.games;
    function move(count) {
      file.content.games = Array.from({ length: count }, (_, i) => ({
        ...bouts[i % bouts.length],
        id: `bout-${i}`,
      }));
      writeFileSync(at('in.turncard'), JSON.stringify(file));
      const data = ['--data', at(`${count}`)];
      const imported = turncard('import', at('in.turncard'), ...data);
      return { imported, exported: turncard('export', id, at('out.turncard'), '--force', ...data) };
    }

    const [few, many] = [move(20), move(400)];
    const timed = {
      check: turncard('check', '--data', at('played')),
      export: few.exported,
      import: few.imported,
    };
    for (const [name, { seconds }] of Object.entries(timed))
      report(
        `${name} of 20, against playing and storing`,
        seconds / played.seconds,
        0.5,
        `${seconds.toFixed(1)} s`,
      );
    report(
      'Exporting 400 bouts, MB of memory',
      many.exported.megabytes,
      300,
      `${few.exported.megabytes.toFixed(0)} for 20; ${many.exported.seconds.toFixed(0)} s`,
    );
    report(
      'Importing 400 bouts, s',
      many.imported.seconds,
      60,
      `a file of ${(statSync(at('in.turncard')).size / 2 ** 20).toFixed(0)} MB`,
    );
    report(
      'Importing 400 bouts, MB of memory',
      many.imported.megabytes,
      300,
      `${few.imported.megabytes.toFixed(0)} for 20`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
