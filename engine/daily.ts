import type { GameTypes } from './game';
import type { Random } from './random';

/** A game's deal of the day. The person has the first seat, and the app deals everything. */
export interface Daily<S extends GameTypes = GameTypes> {
  /** `random` is seeded from the date alone, so every machine makes the same choices. */
  choices(random: Random): unknown;
  /** Whether a command is part of the person's own play, and not one of the umpire's tools. */
  isOwnPlay(command: unknown): boolean;
  /** How a finished game went, in a few words that tell nothing of the deal: "out first, turn 17, 3 men". */
  resultOf(state: S['state']): string;
}
