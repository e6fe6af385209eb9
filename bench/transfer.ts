import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { databaseIn, Store } from '../db/store';
import { addLeague } from './club-records';
import { moveCampaign, turncard } from './command';
import { report } from './report';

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
    const [few, many] = [20, 400].map((count) => moveCampaign(at('league.turncard'), count, at(`${count}`)));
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
    report('Importing 400 bouts, s', many.imported.seconds, 60, `a file of ${many.megabytes.toFixed(0)} MB`);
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
