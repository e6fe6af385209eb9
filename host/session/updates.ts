import type { HostMessage } from '../../protocol/messages';
import type { Change, Match } from '../match/match';
import { faceDownIn, lineOf, logPage, openGameOf, snapshotsOf } from '../match/showing';
import { readEntry } from '../match/stored';
import type { Client } from './clients';
import { maySee } from './handlers';
import type { SessionWith } from './session';

export type Update = [Client, HostMessage];

/** The entries from before this step that it has turned face up. */
function turnedUpIn(match: Match, wereFaceDown: string[]) {
  const still = faceDownIn(match);
  const keys = wereFaceDown.filter((key) => !still.includes(key));
  if (keys.length === 0) return [];
  const earlier = match.entries(0, match.head - match.written.length, logPage);
  return earlier.filter(({ input }) => input && keys.includes(input.key));
}

/** What each client is told of a change. What they share is worked out once, and a step's entries are not read back. */
export function updatesFor(
  session: SessionWith<'store' | 'match' | 'listeners' | 'viewerOf'>,
  clients: Iterable<Client>,
  change: Change,
  wereFaceDown: string[] = [],
): Update[] {
  const { match } = session;
  if (!match) return [...clients].map((client) => [client, { type: 'closed' }]);
  const game = change === 'rewritten' && openGameOf(session.store, match);
  // New events go through the game's schema as stored ones do. It drops stray fields, which may be secret, and it
  // throws for an event that would make the game unreadable, while the step can still be rolled back.
  const entries = game
    ? match.entries(0, match.head, logPage)
    : match.written.map((entry) => readEntry(match.title, entry));
  const turnedUp = game ? [] : turnedUpIn(match, wereFaceDown);
  const snapshotFor = snapshotsOf(match);
  const added: object = Object.assign({}, ...session.listeners.map((each) => each.snapshot?.(match)));

  return [...clients].flatMap((client): Update[] => {
    if (!maySee(client, match)) return game ? [[client, { type: 'closed' }]] : [];
    const viewer = session.viewerOf(client, match);
    const seed = client.access.role === 'console' && match.isOver ? match.seed : null;
    const snapshot = { ...snapshotFor(viewer), ...added, seed };
    const lines = entries.map((entry) => lineOf(match, entry, viewer));
    if (game) return [[client, { type: 'game', game, snapshot, lines }]];
    const replaced = turnedUp.map((entry) => lineOf(match, entry, viewer));
    return [[client, { type: 'step', snapshot, lines, turnedUp: replaced }]];
  });
}
