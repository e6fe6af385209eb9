import type { Input } from './position';

/**
 * For a game in which a correction can change who goes first. It says which piece each later input belongs to,
 * so that the inputs can be replayed in the new order.
 */
export interface Ordering<State = unknown> {
  /** Whether an input belongs at the question with this key, though it may have been given at another. */
  fits(input: Input, key: string): boolean;
  /** Whether a command means nothing except at a question that it fits, because it does not name its piece. */
  isBound(command: Input): boolean;
  /** Names the go (one piece's part of a round) that an input is in. Inputs keep their order only within a go. */
  goOf(input: Input): string | null;
  /** Whether play has gone beyond every question that an input could fit. */
  isPassed(input: Input, state: State): boolean;
}
