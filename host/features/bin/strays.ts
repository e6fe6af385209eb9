import type { Session } from '../../session/session';

/** A seat's token goes with its game. */
export function turnAwayStrays({ screens, store }: Session): void {
  for (const screen of screens)
    if (!store.tokens.passFor(screen.token)) screen.turnAway('The game that this link was for has gone.');
}
