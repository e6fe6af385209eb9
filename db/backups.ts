import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { inspect } from './inspect';
import { migrate } from './schema';

export interface Backup {
  file: string;
  takenAt: string;
}

/** So many of the newest are kept, and the last of so many days, so that a run of restarts loses no old one. */
const kept = 10;

const stamp = () => new Date().toISOString().replaceAll(':', '-');
const backupName = /^turncard-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.db$/;
const companions = ['', '-wal', '-shm', '-journal'];

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const backups = join(folder, 'backups');
  return (existsSync(backups) ? readdirSync(backups) : [])
    .filter((name) => backupName.test(name))
    .map((name) => ({ file: join(backups, name), takenAt: name.replace(backupName, '$1:$2:$3') }))
    .sort((a, b) => b.takenAt.localeCompare(a.takenAt));
}

/** A backup gets its name only once it is whole. One that is on offer to the user is never cleared away. */
export async function backUp(db: Database.Database, folder: string, onOffer?: Backup | null): Promise<void> {
  const unfinished = join(folder, 'backups', 'unfinished');
  mkdirSync(join(folder, 'backups'), { recursive: true });
  for (const ending of companions) rmSync(unfinished + ending, { force: true });
  await db.backup(unfinished);
  const copy = new Database(unfinished);
  copy.pragma('journal_mode = DELETE');
  copy.close();
  const taken = join(folder, 'backups', `turncard-${stamp()}.db`);
  renameSync(unfinished, taken);

  const days = new Set<string>();
  for (const [i, { file, takenAt }] of listBackups(folder).entries()) {
    const day = takenAt.slice(0, 10);
    const lastOfDay = !days.has(day);
    days.add(day);
    // After the clock has been put back, the one just taken does not look the newest.
    const needed = file === taken || takenAt === onOffer?.takenAt;
    if (i >= kept && !needed && !(lastOfDay && days.size <= kept)) rmSync(file);
  }
}

export function newestSoundBackup(folder: string): Backup | null {
  const isSound = ({ file }: Backup) => {
    try {
      return inspect(file) === 'sound';
    } catch {
      return false;
    }
  };
  return listBackups(folder).find(isSound) ?? null;
}

/** Moves a damaged file out of the way with its log, which would corrupt whatever took its place. */
export function setAside(file: string, folder: string): string {
  const place = join(folder, `damaged-${stamp()}`);
  mkdirSync(place);
  for (const each of companions.map((ending) => file + ending).reverse()) {
    if (existsSync(each)) renameSync(each, join(place, basename(each)));
  }
  return place;
}

/** Adds a backup's games, shelf and best results to the database, and overwrites none. The backup is only read. */
export function restoreGames(db: Database.Database, backup: string): void {
  const scratch = `${db.name}.restoring`;
  for (const ending of companions) rmSync(scratch + ending, { force: true });
  copyFileSync(backup, scratch);
  const upgraded = new Database(scratch);
  try {
    migrate(upgraded);
  } finally {
    upgraded.close();
  }
  db.prepare('ATTACH ? AS backup').run(scratch);
  try {
    db.transaction(() => {
      const absent = 'NOT IN (SELECT game_id FROM main.positions)';
      db.exec(`INSERT INTO main.games SELECT * FROM backup.games WHERE id ${absent}`);
      db.exec(`INSERT INTO main.entries SELECT * FROM backup.entries WHERE game_id ${absent}`);
      db.exec(`INSERT INTO main.clocks SELECT * FROM backup.clocks WHERE game_id ${absent}`);
      db.exec(`INSERT INTO main.positions SELECT * FROM backup.positions WHERE game_id ${absent}`);
      db.exec('INSERT OR IGNORE INTO main.shelf SELECT * FROM backup.shelf');
      db.exec(
        `REPLACE INTO main.bests SELECT * FROM backup.bests AS old WHERE NOT EXISTS (SELECT 1 FROM main.bests WHERE challenge = old.challenge AND score >= old.score)`,
      );
    })();
  } finally {
    db.exec('DETACH backup');
    rmSync(scratch);
  }
}
