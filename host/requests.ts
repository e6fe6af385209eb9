import { type Refusal, refuse } from '../engine/refusal';
import type { Request, RequestOf } from '../protocol/requests';
import { hintFor, tryOut } from './help';
import { binGame, createGame, listGames, openGame, renameGame, settleDamage } from './library';
import { makeCorrection, previewCorrection, recall } from './match/corrections';
import { linesOf, logPage } from './match/showing';
import type { Room, Screen } from './room';
import { binShelved } from './shelf';
import { beginChallenge, listChallenges, playAgain } from './solo';

/** What a screen that is not the Console may ask for. */
const allowed: Record<'table' | 'seat', Request['type'][]> = {
  table: [],
  seat: ['answer', 'deal', 'command', 'older-log'],
};

/** Does what a screen asks, and gives the result or a refusal, or a promise of one. */
export function serveRequest(room: Room, screen: Screen, request: Request, tableUrl: () => string): unknown {
  const { role } = screen.pass;
  if (role !== 'console' && !allowed[role].includes(request.type)) {
    return refuse(role === 'table' ? 'The Table only shows the game.' : 'Only the umpire can do that.');
  }
  switch (request.type) {
    case 'list':
      return listGames(room, request);
    case 'create':
      return createGame(room, request);
    case 'again':
      return playAgain(room, request.game, request.sameDeal);
    case 'challenges':
      return listChallenges(room);
    case 'challenge':
      return beginChallenge(room, request.challenge, request.cards);
    case 'try-out':
      return tryOut(room, screen, request);
    case 'stop-trying':
      room.trial?.stop.abort();
      return null;
    case 'prefer':
      return room.prefer(request.preferences);
    case 'open':
      return openGame(room, request.game);
    case 'close':
      return room.change(() => room.present(null));
    case 'rename':
      return renameGame(room, request);
    case 'bin':
      return binGame(room, request);
    case 'settle-damage':
      return settleDamage(room, request.restore);
    case 'shelf':
      return room.store.shelf.list(request.format);
    case 'bin-shelved':
      return binShelved(room, request.item, request.binned);
    case 'show-table':
      room.options.shell?.showTable();
      return { url: room.options.shell ? null : tableUrl() };
    case 'revoke':
      return revoke(room, request.token);
    default:
      return serveInGame(room, screen, request);
  }
}

type InGame = RequestOf<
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
>;

function serveInGame(room: Room, screen: Screen, request: InGame): unknown {
  const { match } = room;
  const viewer = room.viewerOf(screen);
  if (match?.id !== request.game || !viewer) return refuse('That game is not open.');
  const actor = screen.pass.role === 'seat' ? screen.pass.seat : 'umpire';

  switch (request.type) {
    case 'answer':
      return room.change(() => match.answer(actor, request.asking, request.answer));
    case 'deal':
      return room.change(() => match.deal(actor, request.asking));
    case 'command':
      return room.change(() => match.command(actor, request.command));
    case 'undo':
      return room.change(() => match.undo());
    case 'redo':
      return room.change(() => match.redo());
    case 'pause':
      return room.timekeeper.setPaused(request.paused) ? null : refuse('No clock is running.');
    case 'hint':
      return hintFor(room, match, request.asking);
    case 'pace':
      room.autoplay.setPace(request.pace);
      return null;
    case 'older-log':
      return linesOf(match, viewer, 0, Math.min(request.before - 1, match.head), logPage);
    case 'recall':
      return recall(match, request.line, viewer);
    case 'preview-correction':
      return previewCorrection(match, request.line, request.answer, viewer);
    case 'correct':
      return room.change(() => makeCorrection(match, request.line, request.answer, request.revision));
    case 'grant-seat':
      if (!match.referee.seats(match.position.state)[request.seat]) return refuse('There is no such seat.');
      return { token: room.store.tokens.grant({ role: 'seat', game: match.id, seat: request.seat }) };
  }
}

function revoke(room: Room, token: string): null | Refusal {
  if (!room.store.tokens.passFor(token)) return refuse('There is no such token.');
  room.store.tokens.revoke(token);
  for (const screen of room.screens)
    if (screen.token === token) screen.turnAway('This link has been revoked.');
  return null;
}
