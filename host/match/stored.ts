import { z } from 'zod';
import type { GameRow } from '../../db/games';
import type { StoredEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import type { GameModule } from '../../engine/bots';
import type { Referee } from '../../engine/game';
import type { Seeds } from '../../engine/loop';
import { type Entry, type Position, positionSchema } from '../../engine/position';
import type { Refusal } from '../../engine/refusal';
import { type Catalogue, titleIn } from '../catalogue';
import { refuse } from '../refusals';
import type { Reader } from '../session/session';
import { isRecordAtFault, unreadable } from '../unreadable';
import { type Askings, askingsSchema } from './askings';

const seedsSchema = z.object({ dealer: z.string(), bots: z.string() });

/** A game's row, read and checked. */
export interface Stored {
  row: StoredRow;
  title: GameModule;
  setup: unknown;
  referee: Referee;
  seeds: Seeds;
  position: Position;
  askings: Askings;
}

/** Stored JSON. What cannot be read is undefined, so that whatever checks it next finds it missing. */
export function parsed(text: string | null) {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return undefined;
  }
}

export function readPosition({ game }: GameModule, stored: unknown, version: number): Position {
  const position = positionSchema.parse(stored);
  return { ...position, state: game.migrate.state(position.state, version) };
}

export type NumberedEntry = Omit<Entry, 'patch'> & { number: number };

/** A stored entry, with its events checked and in today's shape. */
export const readEntry = (
  { game }: Pick<GameModule, 'game'>,
  entry: StoredEntry,
  version = game.stateVersion,
): NumberedEntry => ({
  ...entry,
  events: entry.events.map((event) => game.migrate.event(event, version)),
});

/** What a game needs to be read, whether it is in the database or in a file. */
export type StoredRow = Omit<GameRow, 'binnedAt'>;

export function readStored(catalogue: Catalogue, row: StoredRow): Stored | Refusal {
  const title = titleIn(catalogue, row.kind);
  if (!title || row.stateVersion > title.game.stateVersion) return refuse('tooNew', row.name);
  try {
    const setup = title.game.migrate.setup(JSON.parse(row.setup), row.stateVersion);
    return {
      row,
      title,
      setup,
      referee: title.game.referee(setup),
      seeds: seedsSchema.parse(JSON.parse(row.seeds)),
      position: readPosition(title, JSON.parse(row.position), row.stateVersion),
      askings: askingsSchema.parse(JSON.parse(row.askings)),
    };
  } catch (error) {
    return unreadable(row, error);
  }
}

export function readGame({ store, catalogue }: Reader, id: string): Stored | Refusal {
  const row = store.games.find(id);
  return row ? readStored(catalogue, row) : refuse('noSuch', 'game');
}

/** Whether a stored game's journal can be read at all. */
export function hasReadableJournal(store: Store, id: string): boolean {
  try {
    return store.journal(id).everything().length > 0;
  } catch (error) {
    if (isRecordAtFault(error)) return false;
    throw error;
  }
}

export const isOver = ({ referee, position }: Pick<Stored, 'referee' | 'position'>): boolean =>
  referee.outcome(position.state) !== null;
