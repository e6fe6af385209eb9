import { now, Repository } from './repository';

const storedRevision = `ifnull(CASE WHEN json_valid(draft) THEN draft ->> '$.card.revision' END, 0)`;

/** The editors' unsaved work. Each draft is JSON with a `card`, which says what it is and has its revision. */
export class Drafts extends Repository {
  /** The card of each draft, as JSON. Damaged drafts are left out. */
  cards(): string[] {
    return this.values(`SELECT draft -> '$.card' FROM drafts WHERE json_valid(draft)`);
  }

  names(): string[] {
    return this.values('SELECT name FROM drafts');
  }

  find(name: string): string | undefined {
    return this.value('SELECT draft FROM drafts WHERE name = ?', name);
  }

  /** A revision that arrives after a later one changes nothing. */
  put(draft: { card: { name: string; revision: number } }): void {
    const query = `INSERT INTO drafts VALUES (?, ?, ?) ON CONFLICT DO UPDATE
      SET saved_at = excluded.saved_at, draft = excluded.draft WHERE ${storedRevision} < ?`;
    this.run(query, draft.card.name, now(), JSON.stringify(draft), draft.card.revision);
  }

  /** Deletes a draft, unless it has been edited beyond the revision `upTo`. */
  drop(name: string, upTo: number): void {
    this.run(`DELETE FROM drafts WHERE name = ? AND ${storedRevision} <= ?`, name, upTo);
  }
}
