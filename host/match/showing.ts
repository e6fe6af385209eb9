import type { Bests } from '../../db/bests';
import type { StoredEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import type { GameTypes, Viewer } from '../../engine/game';
import type { Entry } from '../../engine/position';
import type { Line, OpenGame, Snapshot } from '../../protocol/messages';
import { guidanceOf } from '../features/guide/place';
import type { Match } from './match';
import { verdictOf } from './verdict';

/** How many lines of the log a screen gets at a time. */
export const logPage = 150;

type Standing = Pick<Match, 'referee' | 'position'>;

/** The keys of the typed answers that are still secret. */
export const faceDownIn = ({ referee, position }: Standing): string[] =>
  referee.show.faceDown?.keys(position.state) ?? [];

/** What a viewer may know by now of the events of the input with this key. */
export function shownEvents(
  match: Standing,
  key: string | undefined,
  events: GameTypes['event'][],
  viewer: Viewer,
) {
  const { show } = match.referee;
  const isFaceDown = faceDownIn(match).some((each) => each === key);
  return events
    .flatMap((event) => (isFaceDown ? (show.faceDown?.event(event) ?? []) : event))
    .flatMap((event) => show.event(event, viewer) ?? []);
}

/** An entry's input never leaves the host: a screen learns only what the game's `show` lets out. */
export function lineOf(
  match: Standing,
  entry: Omit<Entry, 'patch'> & { number: number },
  viewer: Viewer,
): Line {
  const { number, chapter, by, input } = entry;
  // The commands that set a challenge up are no part of its story.
  const told = entry.events.filter(({ rule }) => by !== 'start' || rule !== null);
  const events = shownEvents(match, input?.key, told, viewer);
  return { number, chapter, by, typed: input?.typed === true, events };
}

export function storedLine(match: Standing & Pick<Match, 'title'>, entry: StoredEntry, viewer: Viewer): Line {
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

export function snapshotOf(match: Match, viewer: Viewer, bests: Bests): Snapshot {
  const { referee, journal, head, loop } = match;
  const { state } = match.position;
  const outcome = referee.outcome(state);
  const last = journal.lastByPerson(head);
  return {
    revision: match.revision,
    view: referee.show.state(state, viewer),
    sees: viewer.seats,
    askings: match.askings().map(({ number, question }) => ({
      number,
      question: referee.show.question(question, viewer),
      forPerson: !loop.isUnattended(state, question),
    })),
    outcome,
    verdict: verdictOf(match, bests),
    seed: outcome && match.seed,
    hasBots: match.hasBots,
    canUndo: last !== undefined,
    canRedo: journal.tip() > head,
    canTakeBack: last?.input?.typed === true,
    catchUp: match.catchUp,
    guidance: guidanceOf(match),
  };
}
