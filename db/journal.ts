import type { Database } from 'better-sqlite3';
import { type Patch, patchSchema } from '../engine/patch';
import { type Author, type Entry, type Input, inputSchema } from '../engine/position';

export interface NewEntry extends Entry {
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

const columns = 'number, author AS "by", chapter, rules_version AS rulesVersion, input, events';
const select = `SELECT ${columns} FROM entries`;

const fromRow = (row: Row): StoredEntry => ({
  ...row,
  input: row.input === null ? null : inputSchema.parse(JSON.parse(row.input)),
  events: JSON.parse(row.events),
});

const readPatch = (text: string): Patch => patchSchema.parse(JSON.parse(text));

function prepare(db: Database) {
  const range = 'game_id = @game AND number > @after AND number <= @upTo';
  return {
    insert: db.prepare(
      `INSERT INTO entries
       VALUES (@game, @number, @by, @chapter, @rulesVersion, NULL, @rewindsTo, @input, @events, @patch)`,
    ),
    copy: db.prepare(
      `INSERT INTO entries
       SELECT @game, number, author, chapter, rules_version, struck_by, rewinds_to, input, events, patch
       FROM entries WHERE game_id = @original AND number <= @upTo`,
    ),
    forget: db.prepare('DELETE FROM entries WHERE game_id = ? AND number > ?'),
    strike: db.prepare(`UPDATE entries SET struck_by = @by WHERE ${range} AND struck_by IS @was`),
    rewinds: db.prepare<object, { number: number; to: number }>(
      `SELECT number, rewinds_to AS "to" FROM entries WHERE ${range} AND rewinds_to IS NOT NULL`,
    ),
    bookmark: db.prepare(
      `REPLACE INTO positions VALUES (@game, @now, @revision, @head, @askings, @position)`,
    ),
    standing: db.prepare<object, Row>(
      `${select} WHERE ${range} AND struck_by IS NULL AND rewinds_to IS NULL ORDER BY number DESC LIMIT @most`,
    ),
    struck: db.prepare<[string, number], Row & { struckBy: number }>(
      `SELECT ${columns}, struck_by AS struckBy FROM entries WHERE game_id = ? AND struck_by <= ? ORDER BY number`,
    ),
    patches: db.prepare<object, string>(`SELECT patch FROM entries WHERE ${range} ORDER BY number`).pluck(),
    everything: db.prepare<[string], Row & { patch: string }>(
      `SELECT ${columns}, patch FROM entries WHERE game_id = ? ORDER BY number`,
    ),
    restate: db.prepare('UPDATE entries SET events = ?, patch = ? WHERE game_id = ? AND number = ?'),
    lastByPerson: db.prepare<[string, number], Row>(
      `${select} WHERE game_id = ? AND number <= ? AND author = 'person' ORDER BY number DESC LIMIT 1`,
    ),
    nextByPerson: db
      .prepare<[string, number], number>(
        `SELECT number FROM entries WHERE game_id = ? AND number > ? AND author = 'person' ORDER BY number LIMIT 1`,
      )
      .pluck(),
    tip: db.prepare<[string], number>('SELECT max(number) FROM entries WHERE game_id = ?').pluck(),
  };
}

/** One game's entries, numbered from 1. Each change commits whole, with the bookmark, or not at all. */
export class Journal {
  private readonly sql: ReturnType<typeof prepare>;

  constructor(
    private readonly db: Database,
    private readonly game: string,
  ) {
    this.sql = prepare(db);
  }

  /** Adds entries after `head`, in place of any that were undone. */
  append(head: number, entries: NewEntry[], bookmark: Bookmark): void {
    this.db.transaction(() => {
      this.sql.forget.run(this.game, head);
      for (const [i, entry] of entries.entries()) {
        this.sql.insert.run({
          ...entry,
          game: this.game,
          number: head + 1 + i,
          input: entry.input && JSON.stringify(entry.input),
          events: JSON.stringify(entry.events),
          patch: JSON.stringify(entry.patch),
        });
      }
      this.moveHead(head, bookmark);
    })();
  }

  /** Begins with another game's entries, up to the bookmark's head. That must be one that stands. */
  copyFrom(original: string, bookmark: Bookmark): void {
    this.db.transaction(() => {
      this.sql.copy.run({ game: this.game, original, upTo: bookmark.head });
      this.moveHead(bookmark.head, bookmark);
    })();
  }

  /** Undo and redo. Passing a correction strikes out what it replaced, or lets that stand again. */
  moveHead(from: number, { revision, head, askings, position }: Bookmark): void {
    const { game } = this;
    this.db.transaction(() => {
      for (const { number, to } of this.sql.rewinds.all({
        game,
        after: Math.min(from, head),
        upTo: Math.max(from, head),
      })) {
        const [was, by] = head > from ? [null, number] : [number, null];
        this.sql.strike.run({ game, after: to, upTo: number - 1, was, by });
      }
      const now = new Date().toISOString();
      this.sql.bookmark.run({
        game,
        now,
        revision,
        head,
        askings: JSON.stringify(askings),
        position: JSON.stringify(position),
      });
    })();
  }

  /** The newest entries of a range that no correction has replaced, oldest first. */
  standing(after: number, upTo: number, most = -1): StoredEntry[] {
    return this.sql.standing.all({ game: this.game, after, upTo, most }).reverse().map(fromRow);
  }

  /** The entries that the corrections up to an entry have replaced, oldest first. */
  struck(upTo: number): (StoredEntry & { struckBy: number })[] {
    return this.sql.struck.all(this.game, upTo).map((row) => ({ ...fromRow(row), struckBy: row.struckBy }));
  }

  /** Oldest first, struck or not: together they lead from one position to the other. */
  patches(after: number, upTo: number): Patch[] {
    return this.sql.patches.all({ game: this.game, after, upTo }).map(readPatch);
  }

  /** Every entry, oldest first: the struck and the undone too. */
  everything(): (StoredEntry & { patch: Patch })[] {
    return this.sql.everything
      .all(this.game)
      .map((row) => ({ ...fromRow(row), patch: readPatch(row.patch) }));
  }

  /** Stores an entry in the shape of a later state version. */
  restate(number: number, events: unknown[], patch: Patch): void {
    this.sql.restate.run(JSON.stringify(events), JSON.stringify(patch), this.game, number);
  }

  lastByPerson(upTo: number): StoredEntry | undefined {
    const row = this.sql.lastByPerson.get(this.game, upTo);
    return row && fromRow(row);
  }

  nextByPerson(after: number): number | undefined {
    return this.sql.nextByPerson.get(this.game, after);
  }

  /** The last entry, undone or not. */
  tip(): number {
    return this.sql.tip.get(this.game) ?? 0;
  }
}
