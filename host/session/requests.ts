import { refuse } from '../../engine/refusal';
import type { Request, RequestOf } from '../../protocol/requests';
import { campaignHandlers } from '../features/campaigns/handlers';
import { guideHandlers } from '../features/guide/handlers';
import type { Handlers } from '../handlers';
import { historyHandlers } from '../features/replay/handlers';
import { maintenanceHandlers } from '../features/backups/handlers';
import { binGame, createGame, listGames, openGame, renameGame } from '../features/library';
import { networkHandlers } from '../features/network/handlers';
import { playHandlers } from './play';
import type { Session, Screen } from './session';
import { binShelved } from '../features/shelf/shelf';
import { beginChallenge, listChallenges, playAgain } from '../features/solo/solo';
import { directionHandlers } from '../features/displays/direction-handlers';
import { displayHandlers, fromTables } from '../features/displays/display-handlers';
import { tryOut } from '../features/simulation/trial';

/** What a screen that is not the Console may ask for. */
const allowed: Record<'table' | 'seat', Request['type'][]> = {
  table: ['ping', 'page-error', ...fromTables],
  seat: ['ping', 'page-error', 'answer', 'deal', 'command', 'older-log'],
};

const handlers: Handlers<Request['type']> = {
  ...playHandlers,
  ...campaignHandlers,
  ...guideHandlers,
  ...historyHandlers,
  ...maintenanceHandlers,
  ...networkHandlers,
  ...directionHandlers,
  ...displayHandlers,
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
};

const handle = <Type extends Request['type']>(
  type: Type,
  room: Session,
  request: RequestOf<Type>,
  screen: Screen,
) => handlers[type](room, request, screen);

/** Does what a screen asks, and gives the result or a refusal, or a promise of one. */
export function serveRequest(room: Session, screen: Screen, request: Request): unknown {
  const { role } = screen.pass;
  if (role !== 'console' && !allowed[role].includes(request.type)) {
    return refuse(role === 'table' ? 'The Table only shows the game.' : 'Only the umpire can do that.');
  }
  return handle(request.type, room, request, screen);
}
