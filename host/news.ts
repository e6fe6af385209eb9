import type { Viewer } from '../engine/game';
import type { HostMessage, Snapshot } from '../protocol/messages';
import type { Change, Match } from './match/match';
import { linesOf, logPage, openGameOf, snapshotOf } from './match/showing';
import type { Room, Screen } from './room';

function snapshotFor({ store }: Room, { pass }: Screen, match: Match, viewer: Viewer): Snapshot {
  const snapshot = snapshotOf(match, viewer, store.bests);
  return pass.role === 'console' ? snapshot : { ...snapshot, seed: null };
}

/** All that one screen may know of the open game. */
export function wholePicture(room: Room, screen: Screen): HostMessage {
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

/** What each screen is to be told of a change. */
export function newsOf(room: Room, change: Change): [Screen, HostMessage][] {
  const { match } = room;
  return [...room.screens].flatMap((screen): [Screen, HostMessage][] => {
    if (change === 'rewritten') return [[screen, wholePicture(room, screen)]];
    const viewer = room.viewerOf(screen);
    if (!match || !viewer) return [];
    const lines = linesOf(match, viewer, change.after);
    return [[screen, { type: 'step', snapshot: snapshotFor(room, screen, match, viewer), lines }]];
  });
}
