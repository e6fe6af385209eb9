import type { GameTypes, Source } from './game';

/** How well a challenge was met. More is better. */
export interface ChallengeResult {
  score: number;
  /** "Out in 9 turns". */
  words: string;
}

/** A short game for one person, from a set position. The person has the first seat. */
export interface Challenge<S extends GameTypes = GameTypes> {
  /** Best results are stored under it, so it never changes. */
  id: string;
  name: string;
  about: string;
  /** It is listed only for someone who has a best result in it. Its stored games go on as before. */
  retired?: boolean;
  choices(cards: Source): unknown;
  /** The umpire's commands that set the position up. */
  opening: readonly unknown[];
  /** Using the umpire's commands spoils a result, except for those that cause only these types of event. */
  allows?: readonly string[];
  /** For a game that is over. Null if the challenge was not met. */
  resultOf(state: S['state']): ChallengeResult | null;
}
