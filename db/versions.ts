import type { Database } from 'better-sqlite3';

/** For each term of one subject, the versions that it has had. */
export type History = Record<string, string[]>;

/** What lets an import tell a copy that continues another from one that has gone its own way. */
export class Versions {
  constructor(private readonly db: Database) {}

  of(subject: string): History {
    const rows = this.db
      .prepare<[string], { term: string; versions: string }>(
        `SELECT term, json_group_array(version ORDER BY version) AS versions
         FROM versions WHERE subject = ? GROUP BY term ORDER BY term`,
      )
      .all(subject);
    return Object.fromEntries(rows.map(({ term, versions }) => [term, JSON.parse(versions)]));
  }

  add(subject: string, history: History): void {
    const insert = this.db.prepare('INSERT OR IGNORE INTO versions VALUES (?, ?, ?)');
    for (const [term, versions] of Object.entries(history))
      for (const version of versions) insert.run(subject, term, version);
  }

  move(from: string, to: string): void {
    this.db.prepare('UPDATE versions SET subject = ? WHERE subject = ?').run(to, from);
  }

  /** Every subject of which a term has had this version, whether or not that subject is still stored. */
  subjectsWith(term: string, version: string): string[] {
    return this.db
      .prepare<[string, string], string>('SELECT subject FROM versions WHERE term = ? AND version = ?')
      .pluck()
      .all(term, version);
  }
}
