import { accessSync, constants, existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { closing, type Finding, inspect, openReadOnly, sizeOf, slowToCheck } from './inspect';
import { schemaVersion, versionOf } from './schema';

/** This file exists from when a check is put off until that check passes, so that none is put off twice running. */
const reminderOf = (file: string) => join(dirname(file), 'unchecked');

export const noteChecked = (file: string): void => rmSync(reminderOf(file), { force: true });

/** Only a connection that may write can apply a rollback journal. */
function rollBack(file: string): void {
  if (sizeOf(file) > 0 && sizeOf(`${file}-journal`) > 0) closing(new Database(file), versionOf);
}

/** Whether most of a big file is free, as it is once an earlier release's journals have been packed. */
export function isWorthShrinking(db: Database.Database): boolean {
  const count = (pragma: string) => Number(db.pragma(pragma, { simple: true }));
  const free = count('freelist_count');
  return free > count('page_count') / 2 && free * count('page_size') > slowToCheck;
}

/** Whether the check has been put off. It can be only if opening the file changes nothing, and there is no reminder yet. */
function putOffCheck(file: string): boolean {
  const db = openReadOnly(file);
  try {
    if (
      versionOf(db) !== schemaVersion ||
      db.pragma('journal_mode', { simple: true }) !== 'wal' ||
      isWorthShrinking(db)
    )
      return false;
    writeFileSync(reminderOf(file), '', { flag: 'wx', flush: true });
    return true;
  } catch {
    return false;
  } finally {
    db.close();
  }
}

/** Checks the database at a start. In a hurry, a big file that passes a quick look is left `unchecked`. */
export function lookBeforeOpening(file: string, inHurry: boolean): Finding | 'unchecked' {
  rollBack(file);
  const glance = inspect(file, 'glance');
  if (glance !== 'sound') return glance;
  return inHurry && sizeOf(file) > slowToCheck && putOffCheck(file) ? 'unchecked' : inspect(file);
}

/** The connection's commits stay in the log until `keepFileCurrent` is called. */
export function openForWriting(file: string): Database.Database {
  // SQLite would silently open a read-only file for reading, and nobody would know until the first answer.
  if (existsSync(file)) accessSync(file, constants.W_OK);
  const db = new Database(file, { timeout: 500 });
  try {
    db.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA wal_autocheckpoint = 0;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA foreign_keys = ON;
      -- A restore makes the log as big as the database.
      PRAGMA journal_size_limit = ${2 ** 24};
    `);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Closes a file that may be damaged without changing it. SQLite copies the log into the file as the last connection
 * closes, unless that one is read-only. So a read-only one is closed last.
 */
export function closeUnchanged(db: Database.Database): void {
  closing(openReadOnly(db.name), (reader) => closing(db, () => versionOf(reader)));
}
