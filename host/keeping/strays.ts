import type { Room } from '../room';

/** A seat's token goes with its game. */
export function turnAwayStrays({ screens, store }: Room): void {
  for (const screen of screens)
    if (!store.tokens.passFor(screen.token)) screen.turnAway('The game that this link was for has gone.');
}
