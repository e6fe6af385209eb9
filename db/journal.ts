import { isDeepStrictEqual } from 'node:util';
import type { Database } from 'better-sqlite3';
import { type Patch, readPatch } from '../engine/patch';
import { type Author, type Entry, type Input, inputSchema } from '../engine/position';
import { entriesIn, type EntryRow, packRows, rowsIn, unpackedSize, worthPacking } from './packing';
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

export interface WholeEntry extends StoredEntry {
  struckBy?: number | null;
  rewindsTo?: number | null;
  patch: Patch;
}

/** Where a game stands. It is written with every change to the journal. */
export interface Bookmark {
  revision: number;
  head: number;
  askings: unknown;
  position: unknown;
}

type Row = Omit<EntryRow, 'struckBy' | 'rewindsTo' | 'patch'>;

export type StepRow = Pick<EntryRow, 'by' | 'input' | 'rewindsTo'>;

const columns = 'number, author AS "by", chapter, rules_version AS rulesVersion, input, events';
const select = `SELECT ${columns} FROM entries`;
const range = 'game_id = @game AND number > @after AND number <= @upTo';
const byPerson = "game_id = ? AND author = 'person'";

const isByPerson = ({ by }: { by: Author }) => by === 'person';
const readInput = (input: unknown) => (input === null ? null : inputSchema.parse(input));

const fromRow = ({ number, by, chapter, rulesVersion, input, events }: Row): StoredEntry => ({
  ...{ number, by, chapter, rulesVersion },
  input: readInput(JSON.parse(input ?? 'null')),
  events: JSON.parse(events),
});

/**
 * One game's entries, numbered from 1. Each change commits whole, with the bookmark, or not at all. A long journal that
 * is not being played is packed into one value. It is read as it is, and goes back into rows at its next change.
 */
export class Journal extends Repository {
  private lastRead: { packed: Buffer; rows: EntryRow[] } | undefined;

  constructor(
    db: Database,
    private readonly game: string,
  ) {
    super(db);
  }

  private get packed(): Buffer | undefined {
    return this.value('SELECT entries FROM packed_journals WHERE game_id = ?', this.game);
  }

  /** Undefined unless the journal is packed. */
  private get packedRows(): EntryRow[] | undefined {
    const { packed, lastRead } = this;
    this.lastRead = packed && (lastRead?.packed.equals(packed) ? lastRead : { packed, rows: rowsIn(packed) });
    return this.lastRead?.rows;
  }

  private packedBetween(after: number, upTo: number): EntryRow[] | undefined {
    return this.packedRows?.slice(Math.max(after, 0), Math.max(upTo, 0));
  }

  private insert(row: EntryRow): void {
    const values = '?, @number, @by, @chapter, @rulesVersion, @struckBy, @rewindsTo, @input, @events, @patch';
    this.run(`INSERT INTO entries VALUES (${values})`, this.game, row);
  }

  /** One transaction, on the journal as rows. */
  private change(work: () => void): void {
    this.db.transaction(() => {
      const rows = this.packedRows;
      if (rows) this.run('DELETE FROM packed_journals WHERE game_id = ?', this.game);
      for (const row of rows ?? []) this.insert(row);
      work();
    })();
  }

  /** Adds entries after `head`, in place of any that were undone. */
  append(head: number, entries: NewEntry[], bookmark: Bookmark): void {
    this.change(() => {
      this.run('DELETE FROM entries WHERE game_id = ? AND number > ?', this.game, head);
      for (const [i, { input, events, patch, ...entry }] of entries.entries())
        this.insert({
          ...entry,
          number: head + 1 + i,
          struckBy: null,
          input: input && JSON.stringify(input),
          events: JSON.stringify(events),
          patch: JSON.stringify(patch),
        });
      this.putHead(head, bookmark);
    });
  }

  /** Starts this journal as a copy of another game's, up to the bookmark's head. That entry must not be struck out. */
  copyFrom(original: string, bookmark: Bookmark): void {
    this.change(() => {
      for (const row of new Journal(this.db, original).allRows().slice(0, bookmark.head)) this.insert(row);
      this.putHead(bookmark.head, bookmark);
    });
  }

  /** For undo and redo. */
  moveHead(from: number, bookmark: Bookmark): void {
    this.change(() => this.putHead(from, bookmark));
  }

  /** Redoing a correction strikes out the entries that it replaced, and undoing it restores them. */
  private putHead(from: number, { revision, head, askings, position }: Bookmark): void {
    const { game } = this;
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
  }

  /** Stores an entry in the shape of a later state version. */
  restate(number: number, events: unknown[], patch: Patch): void {
    const query = 'UPDATE entries SET events = ?, patch = ? WHERE game_id = ? AND number = ?';
    this.change(() => this.run(query, JSON.stringify(events), JSON.stringify(patch), this.game, number));
  }

  /** The whole journal, packed. */
  asPacked(): Uint8Array {
    const { packed } = this;
    return packed
      ? new Uint8Array(packed.buffer, packed.byteOffset, packed.length)
      : packRows(this.allRows());
  }

  /** Puts a sound, packed journal in the place of this one. Call it inside a transaction. */
  replaceWith(packed: Uint8Array, entriesByPeople: number): void {
    for (const table of ['entries', 'packed_journals'])
      this.run(`DELETE FROM ${table} WHERE game_id = ?`, this.game);
    if (unpackedSize(packed) < worthPacking) for (const row of rowsIn(packed)) this.insert(row);
    else this.run('INSERT INTO packed_journals VALUES (?, ?, ?)', this.game, entriesByPeople, packed);
  }

  /** Packs a long journal, but only if that gives back the very same rows. A damaged one is left for `check` to find. */
  pack(): void {
    const size = `SELECT total(octet_length(input)) + total(octet_length(events) + octet_length(patch))
      FROM entries WHERE game_id = ?`;
    if ((this.value<number>(size, this.game) ?? 0) < worthPacking) return;
    const rows = this.allRows();
    const packed = packRows(rows);
    try {
      if (!isDeepStrictEqual(rowsIn(packed), rows)) return;
    } catch {
      return;
    }
    this.db.transaction(() => this.replaceWith(packed, this.countByPeople()))();
  }

  /** The newest entries of a range that no correction has replaced, oldest first. */
  standing(after: number, upTo: number, most = -1): StoredEntry[] {
    const query = `${select} WHERE ${range} AND struck_by IS NULL AND rewinds_to IS NULL
      ORDER BY number DESC LIMIT @most`;
    const packed = this.packedBetween(after, upTo)?.filter((row) => (row.struckBy ?? row.rewindsTo) === null);
    const newestFirst = packed?.reverse().slice(0, most < 0 ? undefined : most);
    return (newestFirst ?? this.rows<Row>(query, { game: this.game, after, upTo, most }))
      .reverse()
      .map(fromRow);
  }

  /** The entries that the corrections up to an entry have replaced, oldest first. */
  struck(upTo: number): (StoredEntry & { struckBy: number })[] {
    const query = `SELECT ${columns}, struck_by AS struckBy FROM entries
      WHERE game_id = ? AND struck_by <= ? ORDER BY number`;
    const rows = this.packedRows ?? this.rows<Row & { struckBy: number }>(query, this.game, upTo);
    return rows.flatMap(({ struckBy, ...row }) =>
      struckBy !== null && struckBy <= upTo ? { ...fromRow(row), struckBy } : [],
    );
  }

  /** Oldest first, including those of struck entries: together they lead from one position to the other. */
  patches(after: number, upTo: number): Patch[] {
    const query = `SELECT patch FROM entries WHERE ${range} ORDER BY number`;
    const packed = this.packedBetween(after, upTo)?.map(({ patch }) => patch);
    return (packed ?? this.values<string>(query, { game: this.game, after, upTo })).map((text) =>
      readPatch(JSON.parse(text)),
    );
  }

  /** Every entry as it is stored, oldest first, including the struck and the undone. */
  allRows(): EntryRow[] {
    const query = `SELECT ${columns}, struck_by AS struckBy, rewinds_to AS rewindsTo, patch
      FROM entries WHERE game_id = ? ORDER BY number`;
    return this.packedRows ?? this.rows(query, this.game);
  }

  /** The same entries, parsed. */
  everything(): WholeEntry[] {
    const { packed } = this;
    return packed
      ? entriesIn(packed).map((entry, i) => ({
          ...entry,
          number: i + 1,
          input: readInput(entry.input),
          patch: readPatch(entry.patch),
        }))
      : this.allRows().map((row) => ({ ...row, ...fromRow(row), patch: readPatch(JSON.parse(row.patch)) }));
  }

  /** What was done at each entry, which is enough to compare the game with another copy of it. */
  steps(): StepRow[] {
    const query =
      'SELECT author AS "by", input, rewinds_to AS rewindsTo FROM entries WHERE game_id = ? ORDER BY number';
    return this.packedRows ?? this.rows(query, this.game);
  }

  lastByPerson(upTo: number): StoredEntry | undefined {
    const query = `${select} WHERE ${byPerson} AND number <= ? ORDER BY number DESC LIMIT 1`;
    const row = this.packedBetween(0, upTo)?.findLast(isByPerson) ?? this.row<Row>(query, this.game, upTo);
    return row && fromRow(row);
  }

  nextByPerson(after: number): number | undefined {
    const query = `SELECT number FROM entries WHERE ${byPerson} AND number > ? ORDER BY number LIMIT 1`;
    return (
      this.packedBetween(after, Infinity)?.find(isByPerson)?.number ?? this.value(query, this.game, after)
    );
  }

  countByPeople(): number {
    const packed = this.value<number>(
      'SELECT entries_by_people FROM packed_journals WHERE game_id = ?',
      this.game,
    );
    return packed ?? this.value(`SELECT count(*) FROM entries WHERE ${byPerson}`, this.game) ?? 0;
  }

  /** The number of the last entry, even if that has been undone. */
  tip(): number {
    return (
      this.packedRows?.length ??
      this.value('SELECT max(number) FROM entries WHERE game_id = ?', this.game) ??
      0
    );
  }
}
