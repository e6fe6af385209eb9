import type Database from 'better-sqlite3';
import { causeOf } from './problems';

/** Milliseconds between tries at what could not be copied as it was committed. */
const retryEvery = 500;
/** How long closing waits for another program to finish reading. */
const closingWait = 3000;

/** What cannot be copied stays in the log, where it is safe. */
function checkpoint(db: Database.Database, mode: 'PASSIVE' | 'FULL'): void {
  try {
    db.pragma(`wal_checkpoint(${mode})`);
  } catch (error) {
    if (!causeOf(error)) throw error;
  }
}

/**
 * SQLite says nothing when a commit cannot be copied, as on a full disk, and the file would fall ever further behind.
 * This throws that failure. It belongs before a transaction.
 */
export function catchFileUp(db: Database.Database): void {
  if (!db.inTransaction) db.pragma('wal_checkpoint(PASSIVE)');
}

/**
 * Copies each commit from the log into the file before the commit returns, so that the file alone is the data. A
 * reader delays that, but never the commit. It gives what is to be done last, before the connection is closed.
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
