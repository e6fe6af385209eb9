import type { Seat } from './game';

/** Where a passer-by stands at an open table. `id` names one arrival, and is never given to another. */
export type Visit =
  | { is: 'new' }
  | { is: 'waiting'; id: string; heading: string; words: string }
  | { is: 'seated'; id: string; seat: Seat }
  | { is: 'gone'; name: string; heading: string; words: string };

/**
 * How passers-by come and go in a game whose seats pass from one player to the next. A `phone` is a public stand-in
 * for the key that a phone keeps to itself. The commands are the umpire's, and the host gives them.
 */
export interface Door<State = unknown> {
  /** What a newcomer needs to know, in three lines. */
  briefing: string[];
  longestName: number;
  /** The id of whoever has each seat, or null where it is free. */
  holders(state: State): (string | null)[];
  visitOf(state: State, phone: string): Visit;
  arrive(id: string, name: string, phone: string): unknown;
  leave(id: string): unknown;
  /** Parts a player from the phone that they joined with. Null if they joined with none. */
  dropPhone(state: State, id: string): unknown;
}
