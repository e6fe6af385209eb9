import { type Refusal, refuse } from '../engine/refusal';
import type { Request, RequestOf } from '../protocol/requests';
import { campaignHandlers } from './campaigns/handlers';
import type { Handlers } from './handlers';
import { tryOut } from './help';
import { historyHandlers } from './history/handlers';
import { keepingHandlers } from './keeping/handlers';
import { binGame, createGame, listGames, openGame, renameGame } from './library';
import { playHandlers } from './play';
import type { Room, Screen } from './room';
import { binShelved } from './shelf';
import { beginChallenge, listChallenges, playAgain } from './solo';

/** What a screen that is not the Console may ask for. */
const allowed: Record<'table' | 'seat', Request['type'][]> = {
  table: [],
  seat: ['answer', 'deal', 'command', 'older-log'],
};

const handlers: Handlers<Request['type']> = {
  ...playHandlers,
  ...campaignHandlers,
  ...historyHandlers,
  ...keepingHandlers,
  list: listGames,
  create: createGame,
  again: (room, { game, sameDeal }) => playAgain(room, game, sameDeal),
  challenges: listChallenges,
  challenge: (room, { challenge, cards }) => beginChallenge(room, challenge, cards),
  'try-out': (room, request, screen) => tryOut(room, screen, request),
  'stop-trying'(room) {
    room.trial?.stop.abort();
    return null;
  },
  prefer: (room, { preferences }) => room.prefer(preferences),
  open: (room, { game }) => openGame(room, game),
  close: (room) => room.change(() => room.present(null)),
  rename: renameGame,
  bin: binGame,
  shelf: (room, { format }) => room.store.shelf.list(format),
  'bin-shelved': (room, { item, binned }) => binShelved(room, item, binned),
  'show-table'({ options }) {
    options.shell?.showTable();
    return { url: options.shell ? null : options.tableUrl() };
  },
  revoke: (room, { token }) => revoke(room, token),
};

const handle = <Type extends Request['type']>(
  type: Type,
  room: Room,
  request: RequestOf<Type>,
  screen: Screen,
) => handlers[type](room, request, screen);

/** Does what a screen asks, and gives the result or a refusal, or a promise of one. */
export function serveRequest(room: Room, screen: Screen, request: Request): unknown {
  const { role } = screen.pass;
  if (role !== 'console' && !allowed[role].includes(request.type)) {
    return refuse(role === 'table' ? 'The Table only shows the game.' : 'Only the umpire can do that.');
  }
  return handle(request.type, room, request, screen);
}

function revoke(room: Room, token: string): null | Refusal {
  if (!room.store.tokens.passFor(token)) return refuse('There is no such token.');
  room.store.tokens.revoke(token);
  for (const screen of room.screens)
    if (screen.token === token) screen.turnAway('This link has been revoked.');
  return null;
}
