import Database from 'better-sqlite3';

/** Something wrong with the data folder, in words that are fit to show a user. */
export class StorageError extends Error {}

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error));

const causes: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/, 'it cannot be written to'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program has the database locked'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'the database is damaged'],
  [/^SQLITE_IOERR/, 'the disk gave an error, and may be full'],
  [/^(ENOTDIR|EEXIST)/, 'a file is in the way of the folder'],
];

/** The cause of a failure of the disk or the database. Null for anything else, which is a bug. */
export function causeOf(error: unknown): string | null {
  const known = causes.find(([code]) => code.test(codeOf(error)))?.[1];
  if (known) return known;
  const fromSystem = error instanceof Error && 'syscall' in error;
  return fromSystem || error instanceof Database.SqliteError ? error.message : null;
}
