import type { Database } from 'better-sqlite3';
import { Settings } from './settings';

/** The highest revision or asking number of the games in one of a connection's files. */
export function highestNumber(db: Database, file: 'main' | 'backup'): number {
  const next = "iif(json_valid(askings), CAST(askings ->> 'next' AS INTEGER), 0)";
  const query = `SELECT max(max(revision, coalesce(${next}, 0))) FROM ${file}.positions`;
  return db.prepare<[], number | null>(query).pluck().get() ?? 0;
}

/**
 * Remembers how far the games' numbers have got, before any game is replaced or deleted. A backup can bring that
 * game back, and an answer that was meant for one of its later questions must not be taken for an earlier one.
 */
export function recordHighestNumber(db: Database): number {
  const settings = new Settings(db);
  const spent = Math.max(settings.all().spent ?? 0, highestNumber(db, 'main'));
  settings.set('spent', spent);
  return spent;
}
