import { accessSync, constants, existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { type Finding, inspect, openReadOnly, sizeOf, slowToCheck } from './inspect';
import { schemaVersion, versionOf } from './schema';

/** It is there from when a check is put off until that has passed, so no check is put off twice running. */
const reminderOf = (file: string) => join(dirname(file), 'unchecked');

export const noteChecked = (file: string): void => rmSync(reminderOf(file), { force: true });

/** Only a connection that may write can apply a rollback journal. */
function rollBack(file: string): void {
  if (sizeOf(file) === 0 || sizeOf(`${file}-journal`) === 0) return;
  const db = new Database(file);
  try {
    versionOf(db);
  } finally {
    db.close();
  }
}

/** Only if opening the file will change nothing in it, and no reminder is there already. */
function putOffCheck(file: string): boolean {
  const db = openReadOnly(file);
  try {
    if (versionOf(db) !== schemaVersion || db.pragma('journal_mode', { simple: true }) !== 'wal')
      return false;
    writeFileSync(reminderOf(file), '', { flag: 'wx', flush: true });
    return true;
  } catch {
    return false;
  } finally {
    db.close();
  }
}

/** What a start finds, once the leftovers are settled. In a hurry, a big file that looks well at a glance is left `unchecked`. */
export function lookBeforeOpening(file: string, inHurry: boolean): Finding | 'unchecked' {
  rollBack(file);
  const glance = inspect(file, 'glance');
  if (glance !== 'sound') return glance;
  return inHurry && sizeOf(file) > slowToCheck && putOffCheck(file) ? 'unchecked' : inspect(file);
}

/** Its commits stay in the log until `keepFileCurrent` is called. */
export function openForWriting(file: string): Database.Database {
  // SQLite would open it for reading without a word, and the first answer would be the first sign.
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
 * Leaves a file that may be damaged as it was found. SQLite copies the log into the file as the last connection
 * closes, unless that one only reads.
 */
export function closeUnchanged(db: Database.Database): void {
  const reader = openReadOnly(db.name);
  try {
    versionOf(reader);
  } finally {
    db.close();
    reader.close();
  }
}
