import type { Database } from 'better-sqlite3';

const revision = `CASE WHEN json_valid(draft) THEN draft ->> '$.card.revision' END`;

/** What editors hold that has not been saved. Each is JSON with a `card`, which says what it is and has its revision. */
export class Drafts {
  constructor(private readonly db: Database) {}

  /** As JSON. Those that are damaged are left out. */
  cards(): string[] {
    return this.db
      .prepare<[], string>(`SELECT draft -> '$.card' FROM drafts WHERE json_valid(draft)`)
      .pluck()
      .all();
  }

  names(): string[] {
    return this.db.prepare<[], string>('SELECT name FROM drafts').pluck().all();
  }

  find(name: string): string | undefined {
    return this.db.prepare<[string], string>('SELECT draft FROM drafts WHERE name = ?').pluck().get(name);
  }

  /** A revision that arrives after a later one changes nothing. */
  put(draft: { card: { name: string; revision: number } }): void {
    this.db
      .prepare(
        `INSERT INTO drafts VALUES (?, ?, ?) ON CONFLICT DO UPDATE
         SET saved_at = excluded.saved_at, draft = excluded.draft WHERE ifnull(${revision}, 0) < ?`,
      )
      .run(draft.card.name, new Date().toISOString(), JSON.stringify(draft), draft.card.revision);
  }

  /** One that has a later revision stays. */
  drop(name: string, upTo: number): void {
    this.db.prepare(`DELETE FROM drafts WHERE name = ? AND ifnull(${revision}, 0) <= ?`).run(name, upTo);
  }
}
