import { join } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf, StorageError } from './problems';

/**
 * Claims a data folder, and returns the way to give it up. The claim is the operating system's own
 * lock on an empty file, so it ends with the process however that ends.
 */
export function lockFolder(folder: string): () => void {
  const lock = new Database(join(folder, 'host.lock'), { timeout: 0 });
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
