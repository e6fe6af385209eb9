import { closeSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import type Database from 'better-sqlite3';
import { faultsOfFile, lookInto, sizeOf, withCopy } from './inspect';
import { versionOf } from './schema';
import { Settings } from './settings';
import { type Commit, pageSize } from './write-ahead-log';

// Nothing in a log names its database, so a log is tried on a copy of the file to see whether it continues that file.

function withFile<T>(file: string, flags: 'r' | 'r+', work: (descriptor: number) => T): T {
  const descriptor = openSync(file, flags);
  try {
    return work(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function pageOf(file: string, place: number): Buffer {
  const page = Buffer.alloc(pageSize);
  withFile(file, 'r', (descriptor) => readSync(descriptor, page, 0, pageSize, place * pageSize));
  return page;
}

/** The commits after the last one that the file holds whole. It reads only the pages that they name. */
export function commitsBeyond(file: string, commits: Commit[]): Commit[] {
  const differing = new Set<number>();
  const fileSize = sizeOf(file);
  let held = 0;
  for (const [i, { pages, size }] of commits.entries()) {
    for (const [place, page] of pages) {
      if (page.equals(pageOf(file, place))) differing.delete(place);
      else differing.add(place);
    }
    if (differing.size === 0 && size === fileSize) held = i + 1;
  }
  return commits.slice(held);
}

function apply(file: string, { pages, size }: Commit): void {
  withFile(file, 'r+', (descriptor) => {
    for (const [place, page] of pages) writeSync(descriptor, page, 0, pageSize, place * pageSize);
    ftruncateSync(descriptor, size);
  });
}

/** Enough of a game, a campaign or an item on the shelf to see whether a commit has changed it. */
interface RowSummary {
  id: string;
  // Only a game has these. Anything else has 0 and ''.
  revision: number;
  playedAt: string;
  entriesByPeople: number;
}

interface FileSummary {
  byId: Map<string, RowSummary>;
  /** The highest revision of any game that has been deleted or replaced. -1 if nothing ever has been. */
  spent: number;
}

function summarise(db: Database.Database): FileSummary {
  const packed =
    versionOf(db) < 5 ? 0 : 'SELECT entries_by_people FROM packed_journals WHERE game_id = positions.game_id';
  const queries = [
    `SELECT game_id AS id, revision, played_at AS playedAt,
       (SELECT count(*) FROM entries WHERE game_id = positions.game_id AND author = 'person')
         + coalesce((${packed}), 0) AS entriesByPeople
     FROM positions`,
    "SELECT id, 0, '', 0 FROM shelf",
    "SELECT id, 0, '', 0 FROM campaigns",
  ];
  // Each of the first three versions of the schema added one of those tables.
  const rows = db.prepare<[], RowSummary>(queries.slice(0, versionOf(db) || 1).join(' UNION ALL ')).all();
  return { byId: new Map(rows.map((row) => [row.id, row])), spent: new Settings(db).all().spent ?? -1 };
}

const isSame = (one?: RowSummary, other?: RowSummary) =>
  one?.revision === other?.revision && one?.playedAt === other?.playedAt;

/** The Console's token identifies a database, because it is random and never changes. */
const consoleTokenOf = (db: Database.Database) =>
  db.prepare<[], string>("SELECT token FROM tokens WHERE role = 'console'").pluck().get();

/** Summarises a file. Null unless SQLite finds it sound, indexes and all. */
const survey = (file: string) =>
  lookInto(file, (db) => {
    if (faultsOfFile(db, true).length > 0) return null;
    const orphans = db.prepare('PRAGMA foreign_key_check').all().length;
    return { ...summarise(db), orphans, token: consoleTokenOf(db) };
  });

/** Another file's log would take a game back, give it another answer under the same revision, or leap ahead. */
function isOneStep(was: RowSummary, { byId, spent }: FileSummary): boolean {
  const now = byId.get(was.id);
  const mayBeReplaced = spent >= was.revision;
  if (!now) return mayBeReplaced;
  if (now.revision <= was.revision) return false;
  return now.revision === was.revision + 1 || now.entriesByPeople <= was.entriesByPeople + 1 || mayBeReplaced;
}

/** Whether the first change that the commits make to each of the `changed` rows is one that a single commit can make. */
function goesOnFrom(file: string, commits: Commit[], changed: RowSummary[]): boolean {
  return withCopy(file, [''], (copy) => {
    let waiting = changed;
    for (const commit of commits) {
      if (waiting.length === 0) break;
      apply(copy, commit);
      const now = lookInto(copy, summarise);
      if (!now) continue;
      const isWaiting = (was: RowSummary) => isSame(was, now.byId.get(was.id));
      if (!waiting.every((was) => isWaiting(was) || isOneStep(was, now))) return false;
      waiting = waiting.filter(isWaiting);
    }
    return true;
  });
}

/**
 * Whether a log's commits belong to a file.
 * They are `needed` if the file is unsound without them, as when a crash came while they were being copied into it.
 */
export function tryCommits(file: string, commits: Commit[]): 'needed' | 'fitting' | 'foreign' {
  const { before, after } = withCopy(file, [''], (copy) => {
    const before = survey(copy);
    if (!before) return { before, after: null };
    for (const commit of commits) apply(copy, commit);
    return { before, after: survey(copy) };
  });
  if (!before) return 'needed';
  if (!after || after.orphans > before.orphans) return 'foreign';
  if (before.token !== undefined && before.token !== after.token) return 'foreign';
  const changed = [...before.byId.values()].filter((was) => !isSame(was, after.byId.get(was.id)));
  return changed.length === 0 || goesOnFrom(file, commits, changed) ? 'fitting' : 'foreign';
}
