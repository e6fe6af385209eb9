import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { isDamage, StorageError } from './problems';
import { applicationId, schemaVersion, versionOf } from './schema';

/** It never changes the file, as a read-write connection would if a crash had left it. */
export const openReadOnly = (file: string) => new Database(file, { readonly: true, fileMustExist: true });

/** What SQLite finds wrong with a file. The thorough check also compares each index with its table. */
export function faultsOfFile(db: Database.Database, thorough: boolean): string[] {
  const check = thorough ? 'integrity_check' : 'quick_check';
  const found = db.prepare<[], string>(`PRAGMA ${check}`).pluck().all();
  return found.filter((line) => line !== 'ok');
}

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Looks before anything is written. It throws for a file that belongs to a newer release. */
export function inspect(file: string): 'missing' | 'sound' | 'damaged' {
  // SQLite would delete a log that has lost its database, and the log may be all that is left.
  if (sizeOf(file) === 0) return sizeOf(`${file}-wal`) === 0 ? 'missing' : 'damaged';
  const db = openReadOnly(file);
  try {
    const version = versionOf(db);
    const ours = db.pragma('application_id', { simple: true }) === applicationId;
    if (!ours) return db.prepare('SELECT 1 FROM sqlite_schema').get() ? 'damaged' : 'missing';
    if (version > schemaVersion) {
      throw new StorageError(
        `${file} is from a newer release of Turncard (format ${version}; this one reads ${schemaVersion}). It has not been changed. Upgrade to open it.`,
      );
    }
    return faultsOfFile(db, false).length === 0 ? 'sound' : 'damaged';
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  } finally {
    db.close();
  }
}
