import { chmodSync, constants, copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { codeOf, isDamage, StorageError } from './problems';
import { applicationId, migrate, migrations, schemaVersion, versionOf } from './schema';

/** A read-write connection would change the file, if a crash had left a log beside it. */
export const openReadOnly = (file: string) => new Database(file, { readonly: true, fileMustExist: true });

/** Does some work on a connection, and closes it whatever happens. */
export function closing<T>(db: Database.Database, work: (db: Database.Database) => T): T {
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** What SQLite finds wrong with a file. The thorough check also compares each index with its table. */
export function faultsOfFile(db: Database.Database, thorough: boolean): string[] {
  const check = thorough ? 'integrity_check' : 'quick_check';
  const found = db.prepare<[], string>(`PRAGMA ${check}`).pluck().all();
  return found.filter((line) => line !== 'ok');
}

export const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

/** Works on a private copy of a database. `endings` name the files to copy, with '' for the database itself. */
export function withCopy<T>(file: string, endings: string[], work: (copy: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'turncard-copy-'));
  const copy = join(folder, 'copy.db');
  try {
    for (const ending of endings) {
      copyFileSync(file + ending, copy + ending, constants.COPYFILE_FICLONE);
      chmodSync(copy + ending, 0o600);
    }
    return work(copy);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Queries a file that may hold anything at all. Null if it is not a database that can answer. */
export function lookInto<T>(copy: string, look: (db: Database.Database) => T): T | null {
  try {
    return closing(new Database(copy), look);
  } catch (error) {
    if (isDamage(error) || codeOf(error) === 'SQLITE_ERROR') return null;
    throw error;
  }
}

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
  return closing(new Database(':memory:'), (model) => {
    migrate(model, migrations.slice(0, version));
    const found = new Set(columnsOf(db));
    return version > 0 && columnsOf(model).every((column) => found.has(column));
  });
}

export type Finding = 'missing' | 'sound' | 'damaged';

type Depth = 'glance' | 'whole';

/** In bytes. A smaller file is checked and backed up in less time than a thread takes to start. */
export const slowToCheck = 8 * 2 ** 20;

/** An empty file with a log counts as damaged: SQLite would delete that log, which may be all that is left. */
export const findingOfEmpty = (file: string) => (sizeOf(`${file}-wal`) === 0 ? 'missing' : 'damaged');

/**
 * A `glance` is as quick for a big file as for a small one, and finds a file that is cut off or is not Turncard's. It
 * throws for a file that belongs to a newer release.
 */
export function findingIn(db: Database.Database, file: string, depth: Depth): Finding {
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
    if (depth === 'glance') return 'sound';
    return faultsOfFile(db, sizeOf(file) <= slowToCheck).length === 0 ? 'sound' : 'damaged';
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  }
}

/** Checks a database file without writing to it. */
export function inspect(file: string, depth: Depth = 'whole'): Finding {
  if (sizeOf(file) === 0) return findingOfEmpty(file);
  return closing(openReadOnly(file), (db) => findingIn(db, file, depth));
}
