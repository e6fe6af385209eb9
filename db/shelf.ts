import { now, Repository } from './repository';

interface ShelfRow {
  id: string;
  format: string;
  name: string;
  savedAt: string;
}

const columns = 'id, format, name, saved_at AS savedAt';

/** What a club has made, such as its maps. Each item is stored as the text of its versioned file. */
export class Shelf extends Repository {
  /** Sorted by name, without the items in the bin. */
  list(format: string): ShelfRow[] {
    const order = 'ORDER BY name COLLATE NOCASE, saved_at';
    return this.rows(`SELECT ${columns} FROM shelf WHERE format = ? AND binned_at IS NULL ${order}`, format);
  }

  /** Includes the items in the bin. */
  ids(format: string): string[] {
    return this.values('SELECT id FROM shelf WHERE format = ?', format);
  }

  find(id: string): (ShelfRow & { file: string }) | undefined {
    return this.row(`SELECT ${columns}, file FROM shelf WHERE id = ?`, id);
  }

  /** Saving an item that is in the bin takes it out of the bin. */
  put({ id, format, name }: Omit<ShelfRow, 'savedAt'>, file: unknown): void {
    this.run(
      'REPLACE INTO shelf VALUES (?, ?, ?, ?, NULL, ?)',
      id,
      format,
      name,
      now(),
      JSON.stringify(file),
    );
  }

  /** False if there is no such item. */
  setBinned(id: string, binned: boolean): boolean {
    return this.run('UPDATE shelf SET binned_at = ? WHERE id = ?', binned ? now() : null, id) > 0;
  }
}
