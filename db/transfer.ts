import type { Database } from 'better-sqlite3';

/** Whole games and campaigns, on their way to and from a file. */
export class Transfer {
  constructor(readonly db: Database) {}
}
