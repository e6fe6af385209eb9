import type { Viewer } from '../engine/game';
import { type Refusal, refuse } from '../engine/refusal';
import type { Handlers } from './handlers';
import { hintFor } from './help';
import { makeCorrection, previewCorrection, recall } from './match/corrections';
import type { Actor, Match } from './match/match';
import { linesOf, logPage } from './match/showing';
import type { Room, Screen } from './room';

interface AtTable {
  room: Room;
  match: Match;
  viewer: Viewer;
  actor: Actor;
}

/** For a request that must name the open game, and come from a screen that may see it. */
export const inGame =
  <Request extends { game: string }, Result>(serve: (at: AtTable, request: Request) => Result) =>
  (room: Room, request: Request, screen: Screen): Result | Refusal => {
    const { match } = room;
    const viewer = room.viewerOf(screen);
    if (match?.id !== request.game || !viewer) return refuse('That game is not open.');
    const actor = screen.pass.role === 'seat' ? screen.pass.seat : 'umpire';
    return serve({ room, match, viewer, actor }, request);
  };

export const playHandlers: Handlers<
  | 'answer'
  | 'deal'
  | 'command'
  | 'undo'
  | 'redo'
  | 'pause'
  | 'hint'
  | 'pace'
  | 'older-log'
  | 'recall'
  | 'preview-correction'
  | 'correct'
  | 'grant-seat'
> = {
  answer: inGame(({ room, match, actor }, { asking, answer }) =>
    room.change(() => match.answer(actor, asking, answer)),
  ),
  deal: inGame(({ room, match, actor }, { asking }) => room.change(() => match.deal(actor, asking))),
  command: inGame(({ room, match, actor }, { command }) => room.change(() => match.command(actor, command))),
  undo: inGame(({ room, match }) => room.change(() => match.undo())),
  redo: inGame(({ room, match }) => room.change(() => match.redo())),
  pause: inGame(({ room }, { paused }) =>
    room.timekeeper.setPaused(paused) ? null : refuse('No clock is running.'),
  ),
  hint: inGame(({ room, match }, { asking }) => hintFor(room, match, asking)),
  pace: inGame(({ room }, { pace }) => {
    room.autoplay.setPace(pace);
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
  'grant-seat': inGame(({ room, match }, { seat }) =>
    match.referee.seats(match.position.state)[seat]
      ? { token: room.store.tokens.grant({ role: 'seat', game: match.id, seat }) }
      : refuse('There is no such seat.'),
  ),
};
