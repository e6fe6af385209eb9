import type { Viewer } from '../../engine/game';
import type { HostMessage, Snapshot } from '../../protocol/messages';
import type { Change, Match } from '../match/match';
import { faceDownIn, linesOf, logPage, openGameOf, snapshotOf, storedLine } from '../match/showing';
import type { Session, Screen } from './session';

function snapshotFor({ store }: Session, { pass }: Screen, match: Match, viewer: Viewer): Snapshot {
  const snapshot = snapshotOf(match, viewer, store.bests);
  return pass.role === 'console' ? snapshot : { ...snapshot, seed: null };
}

/** All that one screen may know of the open game. */
export function wholePicture(room: Session, screen: Screen): HostMessage {
  const { match } = room;
  const viewer = room.viewerOf(screen);
  if (!match || !viewer) return { type: 'closed' };
  return {
    type: 'game',
    game: openGameOf(room.store, match),
    snapshot: snapshotFor(room, screen, match, viewer),
    lines: linesOf(match, viewer, 0, match.head, logPage),
  };
}

/** The entries up to `upTo` that were face down, and are no longer. */
function turnedUpIn(match: Match, upTo: number, wereFaceDown: string[]) {
  const still = faceDownIn(match);
  const keys = wereFaceDown.filter((key) => !still.includes(key));
  if (keys.length === 0) return [];
  return match.journal.standing(0, upTo, logPage).filter(({ input }) => input && keys.includes(input.key));
}

/** What each screen is to be told of a change, before which the answers with some keys `wereFaceDown`. */
export function newsOf(room: Session, change: Change, wereFaceDown: string[]): [Screen, HostMessage][] {
  const { match } = room;
  return [...room.screens].flatMap((screen): [Screen, HostMessage][] => {
    if (change === 'rewritten') return [[screen, wholePicture(room, screen)]];
    const viewer = room.viewerOf(screen);
    if (!match || !viewer) return [];
    const lines = linesOf(match, viewer, change.after);
    const turnedUp = turnedUpIn(match, change.after, wereFaceDown).map((entry) =>
      storedLine(match, entry, viewer),
    );
    return [[screen, { type: 'step', snapshot: snapshotFor(room, screen, match, viewer), lines, turnedUp }]];
  });
}
