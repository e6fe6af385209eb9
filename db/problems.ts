import Database from 'better-sqlite3';

/** Something wrong with the data folder, in words that are fit to show a user. */
export class StorageError extends Error {}

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : '';

/** SQLite has no error code for a header that names an unknown format, so that one is known by its message. */
export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) ||
  (error instanceof Database.SqliteError && error.message === 'unsupported file format');

const makeRoom = 'Make some room on the disk, and try again.';

const causes: [code: RegExp, cause: string, remedy: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'the disk is full', makeRoom],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EACCES|EPERM|EROFS)/,
    'it cannot be written to',
    'Give yourself leave to write to the folder and its files, or name another in TURNCARD_DATA.',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program has the database locked', 'Close that program, and try again.'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'the database is damaged', 'Start Turncard again to be offered a backup.'],
  [/^SQLITE_IOERR/, 'the disk gave an error, and may be full', makeRoom],
  [/^(ENOTDIR|EEXIST)/, 'a file is in the way of the folder', 'Move that file, and try again.'],
];

const known = (error: unknown) => causes.find(([code]) => code.test(codeOf(error)));

/** The cause of a failure of the disk or the database. Null for anything else, which is a bug. */
export function causeOf(error: unknown): string | null {
  const fromSystem = error instanceof Error && 'syscall' in error;
  return known(error)?.[1] ?? (fromSystem || error instanceof Database.SqliteError ? error.message : null);
}

/** What a user can do about such a failure. */
export const remedyFor = (error: unknown): string =>
  known(error)?.[2] ?? 'Put that right, or name another folder in TURNCARD_DATA.';

/** Turns a failure of the disk into an error that says why a folder cannot be used, and what to do. A bug is returned as it is. */
export function explained(error: unknown, folder: string): unknown {
  const cause = causeOf(error);
  if (!cause) return error;
  return new StorageError(`Turncard cannot use ${folder}: ${cause}. ${remedyFor(error)}`, { cause: error });
}
