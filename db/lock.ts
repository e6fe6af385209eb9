import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { closing } from './inspect';
import { codeOf, StorageError } from './problems';
import { versionOf } from './schema';

const lockIn = (folder: string) => join(folder, 'host.lock');

/**
 * Claims a data folder, and returns the way to give it up. The claim is the operating system's own
 * lock on an empty file, so it ends with the process however that ends.
 */
export function lockFolder(folder: string): () => void {
  // It waits a little, because `isLocked` in another process holds the file for an instant.
  const lock = new Database(lockIn(folder), { timeout: 200 });
  try {
    lock.pragma('journal_mode = MEMORY');
    lock.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new StorageError(`Turncard is already running on ${folder}. Use that one, or close it first.`);
  }
  return () => lock.close();
}

export function isLocked(folder: string): boolean {
  if (!existsSync(lockIn(folder))) return false;
  try {
    closing(new Database(lockIn(folder), { readonly: true, timeout: 0 }), versionOf);
    return false;
  } catch (error) {
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    return true;
  }
}
