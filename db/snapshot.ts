import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { type Finding, findingIn, findingOfEmpty, openReadOnly, sizeOf, withCopy } from './inspect';
import { judgeLeftovers, type Leftovers } from './leftovers';
import { isLocked } from './lock';
import { migrate, schemaVersion, versionOf } from './schema';

/** No commit can be copied into a file that is being read, so one of up to this size is read from memory. */
const mostInMemory = 32 * 2 ** 20;

type Found = Database.Database | Exclude<Finding, 'sound'>;

function inMemory(source: Database.Database): Database.Database {
  const image = source.serialize();
  source.close();
  // These two bytes of the header say WAL, which a database in memory cannot be in.
  image.fill(1, 18, 20);
  return new Database(image);
}

/** Checks a database and migrates it in memory. It closes or returns `source`. `file` is the name to show in errors. */
function snapshotFrom(source: Database.Database, file: string, mayStayOpen: boolean): Found {
  let db = source;
  try {
    // One transaction, so that all is read as of one moment.
    db.exec('BEGIN');
    let found = findingIn(db, file, 'glance');
    if (found === 'sound') {
      if (!mayStayOpen || versionOf(db) < schemaVersion) db = inMemory(db);
      found = findingIn(db, file, 'whole');
    }
    if (found === 'sound') {
      migrate(db);
      return db;
    }
    db.close();
    return found;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** The database as a start would find it, in today's schema. Neither it nor what a crash left is changed. */
export function snapshotOf(file: string): { found: Found; log?: Leftovers['log'] } {
  if (sizeOf(file) === 0) return { found: findingOfEmpty(file) };
  const isBig = sizeOf(file) > mostInMemory;
  const inPlace = () => snapshotFrom(openReadOnly(file), file, isBig);
  const left = ['-wal', '-journal'].filter((ending) => sizeOf(file + ending) > 0);
  // A running host has already dealt with any leftovers, and the log is its own.
  if (isLocked(dirname(file))) return { found: inPlace() };
  const { foreign, log } = judgeLeftovers(file);
  // Even a read-only connection rebuilds the log's index, and the next start needs the index as the crash left it.
  const isSafe = left.length === 0 ? !log : isBig && foreign.length === 0 && !left.includes('-journal');
  if (isSafe) return { found: inPlace(), log };
  const own = left.filter((ending) => !foreign.includes(ending));
  return {
    found: withCopy(file, ['', ...own], (copy) => snapshotFrom(new Database(copy), file, false)),
    log,
  };
}
