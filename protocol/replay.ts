import type { GameTypes } from '../engine/game';
import { id, number, request } from './fields';
import type { Line, OpenGame, Snapshot } from './messages';

/** Looking back at a game. */
export const replayRequests = [
  /** Shows a game as it was after so many steps, on this Console and on the Table. */
  request('replay', { game: id, step: number }),
  request('end-replay', {}),
  request('play-on-from', { game: id, line: number }),
  request('story', { game: id }),
] as const;

/** What stays the same throughout a replay. */
export interface ReplayInfo {
  game: OpenGame;
  /** The last step. The first is 0, the start of the game. */
  steps: number;
  /** The step at which each turn or jam begins. */
  chapters: { chapter: number; step: number }[];
}

/** One moment of a game, as anyone at the table saw it. No question is open in it. */
export interface Frame {
  step: number;
  chapter: number;
  /** The entry of the journal that it follows. */
  line: number;
  snapshot: Snapshot;
  /** The newest part of the log by then. */
  lines: Line[];
  /** How many of those have been added since the frame before, if that was one step back. */
  fresh: number;
}

/** A whole game, in public facts. */
export interface Story<S extends GameTypes = GameTypes> extends Pick<
  Snapshot<S>,
  'view' | 'outcome' | 'epilogue'
> {
  game: OpenGame<S>;
  begunAt: string;
  chapter: number;
  lines: Line<S>[];
}

export interface ReplayResults {
  'play-on-from': { id: string };
  story: Story;
}
