import type { StoredEntry } from '../../../db/journal';
import type { Store } from '../../../db/store';
import { type Patch, patched } from '../../../engine/patch';
import { isRefusal, type Refusal, assertDefined } from '../../../engine/refusal';
import type { Line, Snapshot } from '../../../protocol/messages';
import type { Frame, ReplayInfo, Story } from '../../../protocol/replay';
import { lineOf, logPage, openGameOf } from '../../match/showing';
import { isOver, readEntry, readGame, readPosition, type Stored } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Reader } from '../../session/session';
import { unreadable } from '../../unreadable';

const anyone = { seats: [] };

/** The places in `entries` where a replay stops: after the whole set-up, after whatever can be told, and at the end. */
const stopsIn = (entries: StoredEntry[], lines: Line[]): number[] =>
  lines.flatMap(({ by, events }, i) => {
    const next = entries[i + 1];
    return !next || (next.by !== 'start' && (by === 'start' || events.length > 0)) ? [i] : [];
  });

/** A stored game, read once and then moved to any step by its patches. It writes nothing, and plays nothing. */
export class ReplayCursor {
  readonly info: ReplayInfo;
  private readonly lines: Line[];
  private readonly stops: number[];
  /** Every entry's patch, even if a correction struck the entry out, since only all of them lead from one position to another. */
  private readonly patches: Patch[];
  /** Where the cursor is. The position is in the shape that it was stored in, which is the one that the patches fit. */
  private current: { line: number; position: unknown };
  private told?: Pick<Snapshot, 'epilogue'>;

  private constructor(
    store: Store,
    readonly stored: Stored,
  ) {
    const { row, title, referee, position } = stored;
    const journal = store.journal(row.id);
    const entries = journal.standing(0, row.head);
    this.lines = entries.map((entry) => lineOf(stored, readEntry(title, entry, row.stateVersion), anyone));
    this.stops = stopsIn(entries, this.lines);
    this.patches = journal.patches(0, row.head);
    this.current = { line: row.head, position: JSON.parse(row.position) };
    if (this.patches.length !== row.head) throw new Error('An entry is missing');

    const chapters = this.stops
      .map((stop, step) => ({ step, chapter: entries[stop + 1]?.chapter ?? referee.chapter(position.state) }))
      .filter(({ chapter }, step, all) => chapter !== all[step - 1]?.chapter);
    const challenge = title.game.challenges?.find(({ id }) => id === row.challenge);
    const game = openGameOf(store, { id: row.id, title, referee, challenge });
    this.info = { game, steps: this.stops.length - 1, chapters };
  }

  static load(reader: Reader, id: string): ReplayCursor | Refusal {
    if (reader.store.isBinned(id)) return refuse('inBin', 'game');
    const stored = readGame(reader, id);
    if (isRefusal(stored)) return stored;
    try {
      const cursor = new ReplayCursor(reader.store, stored);
      // A patch that does not fit is found out here, and not halfway through.
      cursor.stateAt(0);
      return cursor;
    } catch (error) {
      return unreadable(stored.row, error);
    }
  }

  /** Undefined for an entry that was struck out or undone, or that no step ends with. */
  stepOf(line: number): number | undefined {
    const step = this.stops.findIndex((stop) => this.lines[stop]?.number === line);
    return step < 0 ? undefined : step;
  }

  /** The last step before an entry. */
  stepBefore(line: number): number {
    return Math.max(
      0,
      this.stops.findLastIndex((stop) => (this.lines[stop]?.number ?? line) < line),
    );
  }

  storedPositionAt(step: number): unknown {
    return this.storedPositionAfter(this.lineAt(step));
  }

  private storedPositionAfter(line: number): unknown {
    const { line: from, position } = this.current;
    this.current = {
      line,
      position:
        line < from
          ? patched(position, this.patches.slice(line, from).reverse(), 'was')
          : patched(position, this.patches.slice(from, line), 'now'),
    };
    return this.current.position;
  }

  stateAt(step: number): unknown {
    return this.stateAfter(this.lineAt(step));
  }

  stateAfter(line: number): unknown {
    return readPosition(this.stored.title, this.storedPositionAfter(line), this.stored.row.stateVersion)
      .state;
  }

  /** `previous` is the frame that the screens have now. */
  frameAt(step: number, previous?: Frame): Frame {
    const { referee } = this.stored;
    const state = this.stateAt(step);
    const stop = assertDefined(this.stops[step], 'a step');
    const lines = this.lines
      .slice(0, stop + 1)
      .filter(({ by, events }) => by === 'start' || events.length > 0)
      .slice(-logPage);
    return {
      step,
      chapter: referee.chapter(state),
      line: this.lineAt(step),
      lines,
      fresh: previous?.step === step - 1 ? lines.filter(({ number }) => number > previous.line).length : 0,
      snapshot: {
        revision: (previous?.snapshot.revision ?? 0) + 1,
        view: referee.show.state(state, anyone),
        outcome: referee.outcome(state),
        ...(step === this.info.steps && this.epilogue()),
        ...{ sees: [], askings: [], verdict: null, seed: null },
        ...{ hasBots: false, canUndo: false, canRedo: false, canTakeBack: false },
      },
    };
  }

  story(): Story {
    const { referee, position } = this.stored;
    return {
      game: this.info.game,
      begunAt: this.stored.row.createdAt,
      chapter: referee.chapter(position.state),
      view: referee.show.state(position.state, anyone),
      outcome: referee.outcome(position.state),
      lines: this.lines,
      ...this.epilogue(),
    };
  }

  /** Empty until the game is over, and for a game that tells none. */
  epilogue(): Pick<Snapshot, 'epilogue'> {
    const { referee } = this.stored;
    if (!referee.epilogue || !isOver(this.stored)) return {};
    const steps = [...this.info.chapters.map(({ step }) => step), this.info.steps];
    return (this.told ??= {
      epilogue: referee.epilogue({
        events: this.lines.flatMap(({ events }) => events),
        views: steps.map((step) => referee.show.state(this.stateAt(step), anyone)),
      }),
    });
  }

  private lineAt(step: number): number {
    return assertDefined(this.lines[this.stops[step] ?? -1], 'a step').number;
  }
}
