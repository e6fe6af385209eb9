import { accessSync, constants, existsSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { type Finding, inspect, openReadOnly, sizeOf } from './inspect';
import { codeOf } from './problems';
import { schemaVersion, versionOf } from './schema';
import { hasBrokenLog } from './write-ahead-log';

/** A smaller file is checked and backed up in less time than a thread takes to start. */
export const slowToCheck = 8 * 2 ** 20;

/** It is there from when a check is put off until that has passed, so no check is put off twice running. */
const reminderOf = (file: string) => join(dirname(file), 'unchecked');

export const noteChecked = (file: string): void => rmSync(reminderOf(file), { force: true });

/** A crash as a file is first put in WAL mode leaves a journal, which only a connection that may write can undo. */
function glanceAfterCrash(file: string): Finding {
  try {
    return inspect(file, 'glance');
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_READONLY_ROLLBACK') throw error;
  }
  const db = new Database(file);
  try {
    versionOf(db);
  } finally {
    db.close();
  }
  return inspect(file, 'glance');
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

/** What a start finds. In a hurry, a big file that looks well at a glance is left `unchecked`. */
export function lookBeforeOpening(file: string, inHurry: boolean): Finding | 'unchecked' {
  const glance = glanceAfterCrash(file);
  if (glance !== 'sound') return glance;
  if (hasBrokenLog(file)) return 'damaged';
  return inHurry && sizeOf(file) > slowToCheck && putOffCheck(file) ? 'unchecked' : inspect(file);
}

export function openForWriting(file: string): Database.Database {
  // SQLite would open it for reading without a word, and the first answer would be the first sign.
  if (existsSync(file)) accessSync(file, constants.W_OK);
  const db = new Database(file, { timeout: 500 });
  try {
    db.exec(`
      PRAGMA journal_mode = WAL;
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
 * SQLite empties the log into the file as the last connection closes, unless that one only reads. This gives such a
 * connection, to be closed last, so that a file which may be damaged stays as it was found.
 */
export function shield(file: string): Database.Database {
  const reader = openReadOnly(file);
  try {
    versionOf(reader);
    return reader;
  } catch (error) {
    reader.close();
    throw error;
  }
}
