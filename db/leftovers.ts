import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newPlace } from './backups';
import { faultsOfFile, lookInto, sizeOf, withCopy } from './inspect';
import { commitsBeyond, pageOf, tryCommits } from './log-trial';
import { readLog } from './write-ahead-log';

/** From this version of the schema on, a commit is in the file before anyone is told of it. */
const firstAlwaysCurrent = 4;

/** What a crash has left beside a database, by the endings of the names. */
export interface Leftovers {
  /** These must not be applied to it. */
  foreign: string[];
  /** A copy of these is kept before SQLite changes them. */
  doubtful: string[];
  /** Why play may be missing. */
  log?: 'foreign' | 'incomplete';
}

const logEndings = ['-wal', '-shm'];

const isSoundWith = (file: string, endings: string[]) =>
  withCopy(file, endings, (copy) => lookInto(copy, (db) => faultsOfFile(db, true).length === 0));

/** A rollback journal holds nothing that was committed, so it is wanted only to mend a file. */
function foreignJournal(file: string): string[] {
  if (sizeOf(`${file}-journal`) === 0) return [];
  return !isSoundWith(file, ['']) && isSoundWith(file, ['', '-journal']) ? [] : ['-journal'];
}

function judgeLog(file: string): Leftovers {
  const { commits, wasCopied, end } = readLog(file);
  const header = pageOf(file, 0);
  const [keepsLog, mayLag] = [header[18] === 2, header.readUint32BE(60) < firstAlwaysCurrent];
  const beyond = commitsBeyond(file, commits);
  const verdict = beyond.length > 0 ? tryCommits(file, beyond) : 'needed';
  if (verdict !== 'needed' && wasCopied) return { foreign: logEndings, doubtful: [] };
  if (verdict === 'foreign' || (verdict === 'fitting' && !keepsLog))
    return { foreign: logEndings, doubtful: [], log: 'foreign' };
  // A long log can fit a file that differs from its own in no game, but in a name or a team.
  const doubtful = verdict === 'fitting' && mayLag ? [''] : [];
  if (end === 'whole' || (end === 'ragged' && !mayLag)) return { foreign: [], doubtful };
  return { foreign: [], doubtful: [...doubtful, ...logEndings], log: 'incomplete' };
}

/**
 * It changes nothing, and nothing may be writing to the file. After the usual crash the file holds all that the log
 * does, which takes no longer to see for a big one.
 */
export function judgeLeftovers(file: string): Leftovers {
  if (sizeOf(file) === 0) return { foreign: [], doubtful: [] };
  const judged = judgeLog(file);
  return { ...judged, foreign: [...judged.foreign, ...foreignJournal(file)] };
}

/** Makes the file safe for SQLite to open. If play may be missing, it gives why, and where the log is kept. */
export function settleLeftovers(file: string): { log: 'foreign' | 'incomplete'; setAsideAs: string } | null {
  const { foreign, doubtful, log } = judgeLeftovers(file);
  if (foreign.length + doubtful.length === 0) return null;
  const setAsideAs = newPlace(dirname(file), 'leftover');
  for (const ending of [...doubtful, ...foreign].filter((each) => existsSync(file + each))) {
    const keep = foreign.includes(ending) ? renameSync : copyFileSync;
    keep(file + ending, join(setAsideAs, basename(file) + ending));
  }
  return log ? { log, setAsideAs } : null;
}
