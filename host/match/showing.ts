import type { StoredEntry } from '../../db/journal';
import type { Viewer } from '../../engine/game';
import type { Entry } from '../../engine/position';
import type { Line, Snapshot } from '../../protocol/messages';
import type { Match } from './match';

/** How many lines of the log a screen gets at a time. */
export const logPage = 150;

/** An entry's input never leaves the host: a screen learns only what the game's `show` lets out. */
export function lineOf(match: Match, entry: Omit<Entry, 'patch'> & { number: number }, viewer: Viewer): Line {
  const { number, chapter, by, input } = entry;
  const events = entry.events.flatMap((event) => match.referee.show.event(event, viewer) ?? []);
  return { number, chapter, by, typed: input?.typed === true, events };
}

export function storedLine(match: Match, entry: StoredEntry, viewer: Viewer): Line {
  const { migrate, stateVersion } = match.title.game;
  return lineOf(
    match,
    { ...entry, events: entry.events.map((event) => migrate.event(event, stateVersion)) },
    viewer,
  );
}

export const linesOf = (
  match: Match,
  viewer: Viewer,
  after: number,
  upTo = match.head,
  most?: number,
): Line[] => match.journal.standing(after, upTo, most).map((entry) => storedLine(match, entry, viewer));

export function snapshotOf(match: Match, viewer: Viewer): Snapshot {
  const { referee, journal, head, loop } = match;
  const { state } = match.position;
  const last = journal.lastByPerson(head);
  return {
    revision: match.revision,
    view: referee.show.state(state, viewer),
    askings: match.askings().map(({ number, question }) => ({
      number,
      question: referee.show.question(question, viewer),
      forPerson: !loop.isUnattended(state, question),
    })),
    outcome: referee.outcome(state),
    canUndo: last !== undefined,
    canRedo: journal.tip() > head,
    canTakeBack: last?.input?.typed === true,
  };
}
