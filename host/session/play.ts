import type { Seat, Viewer } from '../../engine/game';
import { type Refusal, refuse } from '../../engine/refusal';
import { limits } from '../../protocol/limits';
import type { Handlers } from '../handlers';
import { hintFor } from '../features/solo/hint';
import { makeCorrection, previewCorrection, recall } from '../match/corrections';
import type { Actor, Change, Match } from '../match/match';
import { linesOf, logPage } from '../match/showing';
import { notOpen } from '../refusals';
import type { Session, Screen } from './session';

interface AtTable {
  room: Session;
  match: Match;
  viewer: Viewer;
  actor: Actor;
  screen: Screen;
}

/** For a request that must name the open game, and come from a screen that may see it. */
export const inGame =
  <Request extends { game: string }, Result>(serve: (at: AtTable, request: Request) => Result) =>
  (room: Session, request: Request, screen: Screen): Result | Refusal => {
    const { match } = room;
    const viewer = room.viewerOf(screen);
    if (match?.id !== request.game || !viewer) return notOpen;
    const actor = screen.pass.role === 'seat' ? screen.pass.seat : 'umpire';
    return serve({ room, match, viewer, actor, screen }, request);
  };

/** Who gave a game's latest answers, by their askings. */
const answerers = new WeakMap<Match, Map<number, Screen>>();
const answerersKept = 50;

/** When two people answer one question, the first answer stands and the other person is told whose it was. */
function answerOnce(
  { room, match, screen }: AtTable,
  asking: number,
  answer: () => Change | Refusal,
): null | Refusal {
  const known = answerers.get(match) ?? new Map<number, Screen>();
  const first = known.get(asking);
  if (first && first !== screen) {
    const { pass } = first;
    const name =
      pass.role === 'seat' ? match.referee.seats(match.position.state)[pass.seat]?.name : undefined;
    return refuse(
      `${name ? `The phone of ${name}` : 'The umpire'} answered that first, and that answer stands.`,
    );
  }
  const refusal = room.change(answer);
  if (!refusal) answerers.set(match, new Map([...known.set(asking, screen)].slice(-answerersKept)));
  return refusal;
}

/** Why a phone may give no command now, if it may not. */
function refuseSeat({ match, viewer }: AtTable, seat: Seat): Refusal | null {
  if (!viewer.seats.includes(seat)) return refuse('A bot has that seat.');
  const most = limits.commandsInARow;
  const latest = match.journal.standing(
    0,
    match.head,
    most * match.referee.seats(match.position.state).length,
  );
  const unanswered = latest.slice(latest.findLastIndex(({ input }) => input?.kind === 'answer') + 1);
  return unanswered.filter(({ input }) => input?.seat === seat).length < most
    ? null
    : refuse(`A phone can make ${most} changes in a row at most. Play on first, or ask the umpire.`);
}

export const playHandlers: Handlers<
  | 'answer'
  | 'deal'
  | 'command'
  | 'undo'
  | 'redo'
  | 'pause'
  | 'hint'
  | 'pace'
  | 'hold'
  | 'older-log'
  | 'recall'
  | 'preview-correction'
  | 'correct'
> = {
  answer: inGame((at, { asking, answer }) =>
    answerOnce(at, asking, () => at.match.answer(at.actor, asking, answer)),
  ),
  deal: inGame((at, { asking }) => answerOnce(at, asking, () => at.match.deal(at.actor, asking))),
  command: inGame(
    (at, { command }) =>
      (at.actor === 'umpire' ? null : refuseSeat(at, at.actor)) ??
      at.room.change(() => at.match.command(at.actor, command)),
  ),
  undo: inGame(({ room, match }) => room.change(() => match.undo())),
  redo: inGame(({ room, match }) => room.change(() => match.redo())),
  pause: inGame(({ room }, { paused }) =>
    room.timekeeper.setPaused(paused) ? null : refuse('No clock is running.'),
  ),
  hint: inGame(({ room, match, viewer }, { asking }) => hintFor(room, match, asking, viewer)),
  pace: inGame(({ room }, { pace }) => {
    room.autoplay.setPace(pace);
    return null;
  }),
  hold: inGame(({ room, match, screen }, { held }) => {
    if (held) room.hold.begin(screen, match);
    else room.hold.dismiss(screen);
    return null;
  }),
  'older-log': inGame(({ match, viewer }, { before }) =>
    linesOf(match, viewer, 0, Math.min(before - 1, match.head), logPage),
  ),
  recall: inGame(({ match, viewer }, { line }) => recall(match, line, viewer)),
  'preview-correction': inGame(({ match, viewer }, { line, answer }) =>
    previewCorrection(match, line, answer, viewer),
  ),
  correct: inGame(({ room, match }, { line, answer, revision }) =>
    room.change(() => makeCorrection(match, line, answer, revision)),
  ),
};
