import type { Telling } from '../game/game-screens';
import type { InPlay } from '../game/open-game';

/** The last thing that happened, leaving out headings and quiet lines. */
export const captionOf = (play: InPlay): Telling | null =>
  (play.lines.at(-1)?.events ?? [])
    .map((event) => play.screens.tell(play, event))
    .findLast(({ tone }) => tone !== 'heading' && tone !== 'quiet') ?? null;
