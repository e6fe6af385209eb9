import type { Cue } from './cues';

/** Something that the room should look up for. It is played over the board, and is made from public events alone. A game adds whatever its `Scene` needs. */
export interface Moment {
  /** Such as "sinking". It is the scene's `data-moment`. */
  name: string;
  /** In milliseconds, unless play runs ahead of it. */
  lasts: number;
  cue: Cue;
}
