import type { Store } from '../../db/store';
import type { Viewer } from '../../engine/game';
import type { Line, OpenGame, Snapshot } from '../../protocol/messages';
import type { Match } from './match';
import type { NumberedEntry } from './stored';

/** How many lines of the log a screen gets at a time. */
export const logPage = 150;

type RefereedPosition = Pick<Match, 'referee' | 'position'>;

/** The keys of the typed answers that are still secret. */
export const faceDownIn = ({ referee, position }: RefereedPosition): string[] =>
  referee.show.faceDown?.keys(position.state) ?? [];

/** What a viewer may know by now of the events of the input with this key. */
export function shownEvents(
  match: RefereedPosition,
  key: string | undefined,
  events: Line['events'],
  viewer: Viewer,
) {
  const { show } = match.referee;
  const isFaceDown = faceDownIn(match).some((each) => each === key);
  return events
    .flatMap((event) => (isFaceDown ? (show.faceDown?.event(event) ?? []) : event))
    .flatMap((event) => show.event(event, viewer) ?? []);
}

/** An entry's input never leaves the host: a screen learns only what the game's `show` lets out. */
export function lineOf(match: RefereedPosition, entry: NumberedEntry, viewer: Viewer): Line {
  const { number, chapter, by, input } = entry;
  // The commands that set a challenge up are no part of its story.
  const told = entry.events.filter(({ rule }) => by !== 'start' || rule !== null);
  const events = shownEvents(match, input?.key, told, viewer);
  return { number, chapter, by, typed: input?.typed === true, events };
}

export function openGameOf(
  store: Store,
  match: Pick<Match, 'id' | 'title' | 'referee' | 'challenge'>,
): OpenGame {
  const campaign = store.campaigns.of(match.id);
  return {
    id: match.id,
    name: store.games.find(match.id)?.name ?? '',
    kind: match.title.game.id,
    staticData: match.referee.staticData,
    goal: match.challenge?.about ?? null,
    campaign: campaign ? { id: campaign.id, name: campaign.name } : null,
  };
}

/** Gives the way to make each viewer's snapshot of the game as it stands. What they all share is worked out once. */
export function snapshotsOf(match: Match): (viewer: Viewer) => Snapshot {
  const { referee, journal, head, loop } = match;
  const { state } = match.position;
  const last = journal.lastByPerson(head);
  const open = match
    .openQuestions()
    .map((each) => ({ ...each, forPerson: !loop.isUnattended(state, each.question) }));
  const shared = {
    revision: match.revision,
    outcome: referee.outcome(state),
    verdict: null,
    seed: null,
    hasBots: match.hasBots,
    canUndo: last !== undefined,
    canRedo: journal.tip() > head,
    canTakeBack: last?.input?.typed === true,
    catchUp: match.catchUp,
  };
  return (viewer) => ({
    ...shared,
    view: referee.show.state(state, viewer),
    sees: viewer.seats,
    askings: open.map((each) => ({ ...each, question: referee.show.question(each.question, viewer) })),
  });
}
