import type { Database } from 'better-sqlite3';

export interface ShelfRow {
  id: string;
  format: string;
  name: string;
  savedAt: string;
}

const columns = 'id, format, name, saved_at AS savedAt';

/** What a club has made, such as its maps. Each is kept as the text of its versioned file. */
export class Shelf {
  constructor(private readonly db: Database) {}

  /** By name, without those in the bin. */
  list(format: string): ShelfRow[] {
    return this.db
      .prepare<[string], ShelfRow>(
        `SELECT ${columns} FROM shelf WHERE format = ? AND binned_at IS NULL ORDER BY name COLLATE NOCASE, saved_at`,
      )
      .all(format);
  }

  /** Those in the bin too. */
  ids(format: string): string[] {
    return this.db.prepare<[string], string>('SELECT id FROM shelf WHERE format = ?').pluck().all(format);
  }

  find(id: string): (ShelfRow & { file: string }) | undefined {
    return this.db
      .prepare<[string], ShelfRow & { file: string }>(`SELECT ${columns}, file FROM shelf WHERE id = ?`)
      .get(id);
  }

  /** Saving something that is in the bin takes it out. */
  put({ id, format, name }: Omit<ShelfRow, 'savedAt'>, file: unknown): void {
    this.db
      .prepare('REPLACE INTO shelf VALUES (?, ?, ?, ?, NULL, ?)')
      .run(id, format, name, new Date().toISOString(), JSON.stringify(file));
  }

  /** False if there is no such thing. */
  setBinned(id: string, binned: boolean): boolean {
    const binnedAt = binned ? new Date().toISOString() : null;
    return this.db.prepare('UPDATE shelf SET binned_at = ? WHERE id = ?').run(binnedAt, id).changes > 0;
  }
}
