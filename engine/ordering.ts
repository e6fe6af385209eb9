import type { Input } from './position';

/** For a game in which a correction can change who goes first. It says whose each input is, and for how long. */
export interface Ordering<State = unknown> {
  /** Whether an input belongs at the question with this key, though it may have been given at another. */
  fits(input: Input, key: string): boolean;
  /** Whether a command means nothing except at a question that it fits, because it does not name its piece. */
  isBound(command: Input): boolean;
  /** The go, of one piece, that an input is part of. Inputs keep their order within a go, and goes may change places. */
  goOf(input: Input): string | null;
  /** Whether play has gone beyond every question that an input could fit. */
  isPassed(input: Input, state: State): boolean;
}
