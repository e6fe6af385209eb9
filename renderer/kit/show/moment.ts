import type { Component } from 'vue';
import type { Cue } from './cues';

/** Something that the room should look up for. It is played over the board, and is made from public events alone. */
export interface Moment {
  /** Such as "sinking". It is the scene's `data-moment`. */
  name: string;
  /** In milliseconds, unless play runs ahead of it. */
  lasts: number;
  cue: Cue;
  /** It fills the board's part of the screen. It animates only `transform` and `opacity`, which never delay a key press. */
  Scene: Component;
  props: Record<string, unknown>;
}
