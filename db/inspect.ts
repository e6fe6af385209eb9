import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { codeOf, isDamage, StorageError } from './problems';
import { applicationId, migrate, migrations, schemaVersion, versionOf } from './schema';

/** It never changes the file, as a read-write connection would if a crash had left it. */
export const openReadOnly = (file: string) => new Database(file, { readonly: true, fileMustExist: true });

/** What SQLite finds wrong with a file. The thorough check also compares each index with its table. */
export function faultsOfFile(db: Database.Database, thorough: boolean): string[] {
  const check = thorough ? 'integrity_check' : 'quick_check';
  const found = db.prepare<[], string>(`PRAGMA ${check}`).pluck().all();
  return found.filter((line) => line !== 'ok');
}

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

const columnsOf = (db: Database.Database): string[] =>
  db
    .prepare<[], string>(
      `SELECT tables.name || '.' || columns.name
       FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'`,
    )
    .pluck()
    .all();

/** SQLite's own check passes a file in which a spoilt byte has renamed a column, or changed the version. */
function hasItsColumns(db: Database.Database, version: number): boolean {
  const model = new Database(':memory:');
  try {
    migrate(model, migrations.slice(0, version));
    const found = new Set(columnsOf(db));
    return version > 0 && columnsOf(model).every((column) => found.has(column));
  } finally {
    model.close();
  }
}

export type Finding = 'missing' | 'sound' | 'damaged';

/**
 * Looks before anything is written. A glance takes no longer for a big file, and finds one that is cut off or is no
 * database of ours. It throws for a file that belongs to a newer release.
 */
export function inspect(file: string, depth: 'glance' | 'whole' = 'whole'): Finding {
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
    if (!hasItsColumns(db, version)) return 'damaged';
    return depth === 'glance' || faultsOfFile(db, false).length === 0 ? 'sound' : 'damaged';
  } catch (error) {
    // The plain error is for a header that names a format which SQLite has never had.
    if (isDamage(error) || codeOf(error) === 'SQLITE_ERROR') return 'damaged';
    throw error;
  } finally {
    db.close();
  }
}
