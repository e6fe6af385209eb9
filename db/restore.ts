import { copyFileSync, chmodSync } from 'node:fs';
import Database from 'better-sqlite3';
import { removeDatabase } from './backups';
import { closing } from './inspect';
import { migrate } from './schema';
import { Settings } from './settings';
import { highestNumber, recordHighestNumber } from './spent';

// Rows go in after those that they refer to, and no foreign key is deferred. SQLite copies a table into an empty one
// by a short cut which does not count the references that it satisfies, so a deferred check would fail at the commit.

/** Runs `work` in one transaction, with a copy of the backup attached in today's schema. */
function withBackup<T>(db: Database.Database, backup: string, work: () => T): T {
  const scratch = `${db.name}.restoring`;
  removeDatabase(scratch);
  try {
    copyFileSync(backup, scratch);
    chmodSync(scratch, 0o600);
    closing(new Database(scratch), migrate);
    db.prepare('ATTACH ? AS backup').run(scratch);
    try {
      return db.transaction(work)();
    } finally {
      db.exec('DETACH backup');
    }
  } finally {
    removeDatabase(scratch);
  }
}

/**
 * Adds a backup's games, campaigns, shelf, drafts and best results, and overwrites none. A campaign that is there
 * already keeps its own plan, which the backup's games may not fit, so those that it lacks come back as one-offs.
 */
export function restoreGames(db: Database.Database, backup: string): void {
  const absent = 'NOT IN (SELECT game_id FROM main.positions)';
  withBackup(db, backup, () =>
    db.exec(`
      INSERT INTO main.games SELECT * FROM backup.games WHERE id ${absent};
      INSERT INTO main.entries SELECT * FROM backup.entries WHERE game_id ${absent};
      INSERT INTO main.packed_journals SELECT * FROM backup.packed_journals WHERE game_id ${absent};
      INSERT INTO main.clocks SELECT * FROM backup.clocks WHERE game_id ${absent};
      INSERT INTO main.tallies SELECT * FROM backup.tallies WHERE game_id ${absent};
      INSERT INTO main.positions SELECT * FROM backup.positions WHERE game_id ${absent};
      INSERT OR IGNORE INTO main.versions SELECT * FROM backup.versions
        WHERE subject NOT IN (SELECT id FROM main.campaigns UNION SELECT id FROM main.shelf UNION SELECT subject FROM main.versions);
      CREATE TEMP TABLE had AS SELECT id FROM main.campaigns;
      INSERT OR IGNORE INTO main.campaigns SELECT * FROM backup.campaigns;
      INSERT OR IGNORE INTO main.bookings SELECT * FROM backup.bookings WHERE campaign_id NOT IN temp.had;
      DROP TABLE temp.had;
      INSERT OR IGNORE INTO main.shelf SELECT * FROM backup.shelf;
      INSERT OR IGNORE INTO main.drafts SELECT * FROM backup.drafts;
      REPLACE INTO main.bests SELECT * FROM backup.bests AS old
        WHERE NOT EXISTS (SELECT 1 FROM main.bests WHERE challenge = old.challenge AND score >= old.score);
    `),
  );
}

/**
 * The tables that a restore replaces, each after those that it refers to.
 * Settings, tokens and drafts belong to the machine, and stay as they are.
 */
const replaced = [
  'games',
  'positions',
  'entries',
  'packed_journals',
  'clocks',
  'campaigns',
  'bookings',
  'tallies',
  'shelf',
  'bests',
  'versions',
];

/** Makes the games, campaigns, shelf and best results those of a backup. False if its rows do not fit together. */
export function replaceGames(db: Database.Database, backup: string): boolean {
  return withBackup(db, backup, () => {
    if (replaced.some((table) => db.prepare(`PRAGMA backup.foreign_key_check(${table})`).get())) return false;
    const spent = Math.max(recordHighestNumber(db), highestNumber(db, 'backup'));
    db.exec(`
      CREATE TEMP TABLE seats AS SELECT * FROM main.tokens WHERE game_id IN (SELECT id FROM backup.games);
      DELETE FROM main.tokens WHERE game_id IS NOT NULL;
    `);
    for (const table of replaced.toReversed()) db.exec(`DELETE FROM main.${table}`);
    for (const table of replaced) db.exec(`INSERT INTO main.${table} SELECT * FROM backup.${table}`);
    db.exec('INSERT INTO main.tokens SELECT * FROM temp.seats; DROP TABLE temp.seats');
    renumberAbove(db, spent);
    const settings = new Settings(db);
    settings.set('openGame', undefined);
    settings.set('damaged', undefined);
    return true;
  });
}

/** Gives every game a revision and asking numbers that it has never had. A tally that was up to date stays so. */
function renumberAbove(db: Database.Database, spent: number): void {
  const steps = [
    'DELETE FROM main.tallies WHERE revision IS NOT (SELECT revision FROM main.positions WHERE game_id = tallies.game_id)',
    'UPDATE main.tallies SET revision = @spent + 1',
    'UPDATE main.positions SET revision = @spent + 1',
    `UPDATE main.positions SET askings = (
       SELECT json_object('next', @spent + 1 + count(*), 'open', json_group_object(key, @spent + place))
       FROM (SELECT key, row_number() OVER () AS place FROM json_each(askings, '$.open'))
     ) WHERE json_valid(askings)`,
  ];
  // A JavaScript number would be bound as a real.
  for (const step of steps) db.prepare(step).run({ spent: BigInt(spent) });
}
