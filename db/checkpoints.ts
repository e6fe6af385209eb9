import type Database from 'better-sqlite3';
import { causeOf } from './problems';

/** Milliseconds between tries at copying commits that a reader has kept out of the file. */
const retryEvery = 500;
/** Milliseconds that closing waits for another program to finish reading. */
const closingWait = 3000;

/** Copies commits from the write-ahead log into the file. Any that cannot be copied stay in the log, where they are safe. */
function checkpoint(db: Database.Database, mode: 'PASSIVE' | 'FULL'): void {
  try {
    db.pragma(`wal_checkpoint(${mode})`);
  } catch (error) {
    if (!causeOf(error)) throw error;
  }
}

/**
 * SQLite says nothing when a commit cannot be copied, as on a full disk, and the file would fall ever further behind.
 * Call this before a transaction, to have that failure thrown.
 */
export function catchFileUp(db: Database.Database): void {
  if (!db.inTransaction) db.pragma('wal_checkpoint(PASSIVE)');
}

/**
 * Copies each commit from the log into the file before the commit returns, so that the file alone is the data. A
 * reader delays that, but never the commit. Call the returned function just before closing the connection.
 */
export function keepFileCurrent(db: Database.Database): () => void {
  db.pragma('wal_autocheckpoint = 1');
  checkpoint(db, 'PASSIVE');
  const retrying = setInterval(() => checkpoint(db, 'PASSIVE'), retryEvery).unref();
  return () => {
    clearInterval(retrying);
    db.pragma(`busy_timeout = ${closingWait}`);
    checkpoint(db, 'FULL');
  };
}
