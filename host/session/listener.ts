import type { Seat } from '../../engine/game';
import type { Snapshot } from '../../protocol/messages';
import type { Change, Match } from '../match/match';
import type { Client } from './clients';

/** A change that has been stored. */
export interface Commit {
  /** Null if the open game is as it was. */
  change: Change | null;
  /** Another game is open now, or none. */
  hasSwitched: boolean;
  /** The change has ended the game that was open. */
  hasEnded: boolean;
}

/** How a feature follows the session, which knows nothing else of it. Listeners are told in the order that they joined. */
export interface SessionListener {
  /** A client has connected, and is about to be sent the open game. */
  admit?(client: Client): void;
  dismiss?(client: Client): void;
  /** Inside the transaction that puts a game on the screens. */
  opening?(match: Match): void;
  /** Inside the transaction of any change to the open game. What it stores is part of that change. */
  beforeCommit?(match: Match): void;
  /** What it adds to every client's snapshot. */
  snapshot?(
    match: Match,
  ):
    | Pick<Snapshot, 'guidance'>
    | Pick<Snapshot, 'verdict'>
    | Pick<Snapshot, 'epilogue'>
    | Pick<Snapshot, 'daily'>;
  /** The people's seats whose secrets a Console may not see. */
  hiddenSeats?(match: Match, console: Client): Seat[];
  /** After the clients have been told of a change. */
  committed?(commit: Commit): void;
  close?(): void | Promise<void>;
}
