import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { newQuarantineFolder } from './backups';
import { faultsOfFile, lookInto, sizeOf, withCopy } from './inspect';
import { commitsBeyond, pageOf, tryCommits } from './log-trial';
import { readLog } from './write-ahead-log';

/** From this version of the schema on, a commit is in the file before anyone is told of it. */
const firstAlwaysCurrent = 4;

/** What a crash has left beside a database, by the endings of the files' names. '' is the database itself. */
export interface Leftovers {
  /** These belong to another database, and must not be applied to this one. */
  foreign: string[];
  /** A copy of these is kept before SQLite changes them. */
  doubtful: string[];
  /** Why play may be missing. */
  log?: 'foreign' | 'incomplete';
}

const logEndings = ['-wal', '-shm'];

const isSoundWith = (file: string, endings: string[]) =>
  withCopy(file, endings, (copy) => lookInto(copy, (db) => faultsOfFile(db, true).length === 0));

/** A rollback journal holds nothing that was committed, so it is applied only if it mends the file. */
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
  // An old release's long log can seem to fit another file that differs only in a name or a team, so keep a copy.
  const doubtful = verdict === 'fitting' && mayLag ? [''] : [];
  if (end === 'whole' || (end === 'ragged' && !mayLag)) return { foreign: [], doubtful };
  return { foreign: [], doubtful: [...doubtful, ...logEndings], log: 'incomplete' };
}

/**
 * Decides what to do with a crash's leftovers, and changes nothing. No one may be writing to the file. After the usual
 * crash the file already holds all that the log does, and that is quick to see however big the file is.
 */
export function judgeLeftovers(file: string): Leftovers {
  if (sizeOf(file) === 0) return { foreign: [], doubtful: [] };
  const judged = judgeLog(file);
  return { ...judged, foreign: [...judged.foreign, ...foreignJournal(file)] };
}

/** Quarantines what SQLite must not apply. If play may be missing, it says why, and where the log is kept. */
export function quarantineLeftovers(
  file: string,
): { log: 'foreign' | 'incomplete'; setAsideAs: string } | null {
  const { foreign, doubtful, log } = judgeLeftovers(file);
  if (foreign.length + doubtful.length === 0) return null;
  const folder = newQuarantineFolder(dirname(file), 'leftover');
  for (const ending of [...doubtful, ...foreign].filter((each) => existsSync(file + each))) {
    const keep = foreign.includes(ending) ? renameSync : copyFileSync;
    keep(file + ending, join(folder, basename(file) + ending));
  }
  return log ? { log, setAsideAs: folder } : null;
}
