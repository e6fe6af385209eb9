import type { Database } from 'better-sqlite3';
import { type Patch, patchSchema } from '../engine/patch';
import { type Author, type Entry, type Input, inputSchema } from '../engine/position';
import { now, Repository } from './repository';

interface NewEntry extends Entry {
  rulesVersion: number;
  rewindsTo: number | null;
}

export interface StoredEntry {
  number: number;
  by: Author;
  chapter: number;
  rulesVersion: number;
  input: Input | null;
  events: unknown[];
}

/** Where a game stands. It is written with every change to the journal. */
export interface Bookmark {
  revision: number;
  head: number;
  askings: unknown;
  position: unknown;
}

type Row = Omit<StoredEntry, 'input' | 'events'> & { input: string | null; events: string };

/** A whole entry as it is stored. `input`, `events` and `patch` are JSON. */
export type EntryRow = Row & { struckBy: number | null; rewindsTo: number | null; patch: string };

export type StepRow = Pick<EntryRow, 'by' | 'input' | 'rewindsTo'>;

const columns = 'number, author AS "by", chapter, rules_version AS rulesVersion, input, events';
const select = `SELECT ${columns} FROM entries`;
const range = 'game_id = @game AND number > @after AND number <= @upTo';
const byPerson = "game_id = ? AND author = 'person'";

export const entryRowOf = (
  entry: Omit<NewEntry, 'events'> & { events: unknown[] },
): Omit<EntryRow, 'number' | 'struckBy'> => ({
  ...entry,
  input: entry.input && JSON.stringify(entry.input),
  events: JSON.stringify(entry.events),
  patch: JSON.stringify(entry.patch),
});

const fromRow = (row: Row): StoredEntry => ({
  ...row,
  input: row.input === null ? null : inputSchema.parse(JSON.parse(row.input)),
  events: JSON.parse(row.events),
});

const readPatch = (text: string): Patch => patchSchema.parse(JSON.parse(text));

/** One game's entries, numbered from 1. Each change commits whole, with the bookmark, or not at all. */
export class Journal extends Repository {
  constructor(
    db: Database,
    private readonly game: string,
  ) {
    super(db);
  }

  /** Adds entries after `head`, in place of any that were undone. */
  append(head: number, entries: NewEntry[], bookmark: Bookmark): void {
    this.db.transaction(() => {
      this.run('DELETE FROM entries WHERE game_id = ? AND number > ?', this.game, head);
      for (const [i, entry] of entries.entries())
        this.insert({ ...entryRowOf(entry), number: head + 1 + i, struckBy: null });
      this.moveHead(head, bookmark);
    })();
  }

  insert(row: EntryRow): void {
    const values = '?, @number, @by, @chapter, @rulesVersion, @struckBy, @rewindsTo, @input, @events, @patch';
    this.run(`INSERT INTO entries VALUES (${values})`, this.game, row);
  }

  /** Starts this journal as a copy of another game's, up to the bookmark's head. That entry must not be struck out. */
  copyFrom(original: string, bookmark: Bookmark): void {
    const query = `INSERT INTO entries
      SELECT ?, number, author, chapter, rules_version, struck_by, rewinds_to, input, events, patch
      FROM entries WHERE game_id = ? AND number <= ?`;
    this.db.transaction(() => {
      this.run(query, this.game, original, bookmark.head);
      this.moveHead(bookmark.head, bookmark);
    })();
  }

  /** For undo and redo. Redoing a correction strikes out the entries that it replaced, and undoing it restores them. */
  moveHead(from: number, { revision, head, askings, position }: Bookmark): void {
    const { game } = this;
    this.db.transaction(() => {
      const corrections = this.rows<{ number: number; to: number }>(
        `SELECT number, rewinds_to AS "to" FROM entries WHERE ${range} AND rewinds_to IS NOT NULL`,
        { game, after: Math.min(from, head), upTo: Math.max(from, head) },
      );
      for (const { number, to } of corrections) {
        const [was, by] = head > from ? [null, number] : [number, null];
        const strike = `UPDATE entries SET struck_by = @by WHERE ${range} AND struck_by IS @was`;
        this.run(strike, { game, after: to, upTo: number - 1, was, by });
      }
      const query = 'REPLACE INTO positions VALUES (?, ?, ?, ?, ?, ?)';
      this.run(query, game, now(), revision, head, JSON.stringify(askings), JSON.stringify(position));
    })();
  }

  /** The newest entries of a range that no correction has replaced, oldest first. */
  standing(after: number, upTo: number, most = -1): StoredEntry[] {
    const query = `${select} WHERE ${range} AND struck_by IS NULL AND rewinds_to IS NULL
      ORDER BY number DESC LIMIT @most`;
    return this.rows<Row>(query, { game: this.game, after, upTo, most }).reverse().map(fromRow);
  }

  /** The entries that the corrections up to an entry have replaced, oldest first. */
  struck(upTo: number): (StoredEntry & { struckBy: number })[] {
    const query = `SELECT ${columns}, struck_by AS struckBy FROM entries
      WHERE game_id = ? AND struck_by <= ? ORDER BY number`;
    const rows = this.rows<Row & { struckBy: number }>(query, this.game, upTo);
    return rows.map((row) => ({ ...fromRow(row), struckBy: row.struckBy }));
  }

  /** Oldest first, including those of struck entries: together they lead from one position to the other. */
  patches(after: number, upTo: number): Patch[] {
    const query = `SELECT patch FROM entries WHERE ${range} ORDER BY number`;
    return this.values<string>(query, { game: this.game, after, upTo }).map(readPatch);
  }

  /** Every entry as it is stored, oldest first, including the struck and the undone. */
  allRows(): EntryRow[] {
    const query = `SELECT ${columns}, struck_by AS struckBy, rewinds_to AS rewindsTo, patch
      FROM entries WHERE game_id = ? ORDER BY number`;
    return this.rows(query, this.game);
  }

  /** The same entries, parsed. */
  everything(): (StoredEntry & { patch: Patch })[] {
    return this.allRows().map((row) => ({ ...fromRow(row), patch: readPatch(row.patch) }));
  }

  /** What was done at each entry, which is enough to compare the game with another copy of it. */
  steps(): StepRow[] {
    const query =
      'SELECT author AS "by", input, rewinds_to AS rewindsTo FROM entries WHERE game_id = ? ORDER BY number';
    return this.rows(query, this.game);
  }

  /** Stores an entry in the shape of a later state version. */
  restate(number: number, events: unknown[], patch: Patch): void {
    const query = 'UPDATE entries SET events = ?, patch = ? WHERE game_id = ? AND number = ?';
    this.run(query, JSON.stringify(events), JSON.stringify(patch), this.game, number);
  }

  lastByPerson(upTo: number): StoredEntry | undefined {
    const query = `${select} WHERE ${byPerson} AND number <= ? ORDER BY number DESC LIMIT 1`;
    return this.rows<Row>(query, this.game, upTo).map(fromRow)[0];
  }

  nextByPerson(after: number): number | undefined {
    const query = `SELECT number FROM entries WHERE ${byPerson} AND number > ? ORDER BY number LIMIT 1`;
    return this.value(query, this.game, after);
  }

  /** The number of the last entry, even if that has been undone. */
  tip(): number {
    return this.value('SELECT max(number) FROM entries WHERE game_id = ?', this.game) ?? 0;
  }
}
