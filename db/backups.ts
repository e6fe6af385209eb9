import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, join } from 'node:path';
import Database from 'better-sqlite3';
import { closing, inspect, lookInto, sizeOf } from './inspect';
import { versionOf } from './schema';

export interface Backup {
  file: string;
  takenAt: string;
}

const occasions = ['start', 'game', 'request', 'restore'] as const;
/** Why a backup was taken. */
export type Occasion = (typeof occasions)[number];

const pagesAtATime = 200;

const stamp = (time = new Date().toISOString()) => time.replaceAll(':', '-');
const backupName = /^turncard-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)(-game|-request|-restore)?\.db$/;
const companions = ['', '-wal', '-shm', '-journal'];

export const occasionOf = ({ file }: Backup): Occasion =>
  occasions.find((occasion) => file.endsWith(`-${occasion}.db`)) ?? 'start';

export function removeDatabase(file: string): void {
  for (const ending of companions) rmSync(file + ending, { force: true });
}

function filesInBackups(folder: string): Backup[] {
  const backups = join(folder, 'backups');
  return (statSync(backups, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(backups) : [])
    .filter((name) => backupName.test(name))
    .map((name) => ({ file: join(backups, name), takenAt: name.replace(backupName, '$1:$2:$3') }))
    .sort((a, b) => b.takenAt.localeCompare(a.takenAt));
}

/**
 * SQLite creates a backup empty, with a rollback journal beside it until it is whole. So a backup needs no renaming,
 * which Windows refuses while a virus scanner has the file. SQLite itself waits for a scanner to let go of the journal.
 */
const isFinished = ({ file }: Backup) => sizeOf(file) > 0 && !existsSync(`${file}-journal`);

/** Newest first. */
export const listBackups = (folder: string): Backup[] => filesInBackups(folder).filter(isFinished);

/** Clears up after a crash. Reading a file applies its journal, which empties half a backup and leaves a whole one sound. */
function clearUnfinished(folder: string): void {
  // Release 0.1.0 leaves half a backup under this name.
  removeDatabase(join(folder, 'backups', 'unfinished'));
  for (const { file } of filesInBackups(folder).filter((backup) => !isFinished(backup))) {
    lookInto(file, versionOf);
    if (sizeOf(file) === 0) removeDatabase(file);
    else rmSync(`${file}-journal`, { force: true });
  }
}

async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.datasync().finally(() => handle.close());
}

/**
 * A few pages at a time, so that play goes on. SQLite's last step waits for the whole copy to reach the disk, and
 * the host would wait with it, so that step is put off until the rest has been flushed in the background.
 */
async function copyInSteps(db: Database.Database, file: string): Promise<void> {
  let flushing: Promise<unknown> | undefined;
  let flushed = false;
  await db.backup(file, {
    progress({ totalPages, remainingPages }) {
      if (flushed || remainingPages > pagesAtATime || totalPages <= pagesAtATime) return pagesAtATime;
      // If the disk is failing, SQLite's own flush says so.
      flushing ??= Promise.allSettled([flush(file)]).then(() => (flushed = true));
      return 0;
    },
  });
}

/** The backup holds all that was stored by the time that it finishes, and is listed only once it is whole. */
export async function backUp(db: Database.Database, folder: string, occasion: Occasion): Promise<Backup> {
  mkdirSync(join(folder, 'backups'), { recursive: true });
  clearUnfinished(folder);
  const takenAt = new Date().toISOString();
  const name = `turncard-${stamp(takenAt)}${occasion === 'start' ? '' : `-${occasion}`}.db`;
  const file = join(folder, 'backups', name);
  try {
    await copyInSteps(db, file);
    // This takes the copy out of WAL mode for good, and does so with no journal beside it.
    closing(new Database(file), (copy) => copy.pragma('journal_mode = MEMORY'));
  } catch (error) {
    // On a disk that is nearly full, half a backup would take the room that play needs.
    removeDatabase(file);
    throw error;
  }
  return { file, takenAt };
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

/** Makes a folder for files that must not be used, but must not be lost either. */
export function newQuarantineFolder(folder: string, kind: 'damaged' | 'leftover'): string {
  const place = join(folder, `${kind}-${stamp()}`);
  mkdirSync(place);
  return place;
}

/** Moves a damaged database away with its log, which would corrupt any file that took its place. Gives the new folder. */
export function quarantine(file: string, folder: string): string {
  const place = newQuarantineFolder(folder, 'damaged');
  for (const each of companions.map((ending) => file + ending).reverse()) {
    if (existsSync(each)) renameSync(each, join(place, basename(each)));
  }
  return place;
}
