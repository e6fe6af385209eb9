import type { GameRow } from '../../db/games';
import type { GameModule } from '../../engine/bots';
import { isContainer } from '../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { GameCard, ResultOf, Unreadable } from '../../protocol/messages';
import type { RequestOf } from '../../protocol/requests';
import { copyIn } from './campaigns/copies';
import { type Catalogue, titleIn } from '../catalogue';
import { restoreBinned } from './bin/bin';
import { type Beginning, Match, seedsFrom } from '../match/match';
import { readStored } from '../match/stored';
import { type Phone, phonesByName, reseat, reseatMembers } from './network/seating';
import { inBin, noSuchGame } from '../refusals';
import type { Session } from '../session/session';
import { readFromShelf } from './shelf/shelf';
import { changeCampaign } from './versions/campaign';
import { changeGameName } from './versions/game';

const gamesPerPage = 24;

/** A game as the home screen shows it: public facts only. */
function cardOf(catalogue: Catalogue, row: GameRow): GameCard | Unreadable {
  const { id, name, kind, playedAt } = row;
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return { id, name, kind, playedAt, problem: stored.refused };
  const { referee } = stored;
  const { state } = stored.position;
  return {
    ...{ id, name, kind, playedAt, begunAt: row.createdAt },
    staticData: referee.staticData,
    view: referee.show.state(state, { seats: [] }),
    seats: referee.seats(state),
    chapter: referee.chapter(state),
    outcome: referee.outcome(state),
  };
}

export function listGames({ store, options }: Session, { skip }: RequestOf<'list'>): ResultOf<'list'> {
  const rows = store.games.oneOffs(skip, gamesPerPage + 1);
  const games = rows.slice(0, gamesPerPage).map((row) => cardOf(options.catalogue, row));
  return { games, more: rows.length > gamesPerPage };
}

/** What a page has chosen, with whatever it names on the shelf. */
export function withShelved(
  room: Session,
  { choices, fromShelf = {} }: Pick<RequestOf<'create'>, 'choices' | 'fromShelf'>,
): { choices: unknown } | Refusal {
  for (const [choice, item] of Object.entries(fromShelf)) {
    const kept = room.store.games.find(item) ? copyIn(room, item, choice) : readFromShelf(room, item);
    if (isRefusal(kept)) return kept;
    if (isContainer(choices)) choices = { ...choices, [choice]: kept.content };
  }
  return { choices };
}

export function setUpFrom(
  room: Session,
  request: RequestOf<'create' | 'try-out'>,
): { title: GameModule; setup: unknown } | Refusal {
  const title = titleIn(room.options.catalogue, request.kind);
  if (!title) return refuse(`Turncard does not play "${request.kind}".`);
  const chosen = withShelved(room, request);
  const setup = isRefusal(chosen) ? chosen : title.game.setUp(chosen.choices);
  return isRefusal(setup) ? setup : { title, setup };
}

/** Stores a new game, and puts it on the screens. */
export function beginGame(
  room: Session,
  title: GameModule,
  beginning: Beginning,
  phonesFor?: (match: Match) => Phone[],
): ResultOf<'create'> | Refusal {
  let id = '';
  const refusal = room.change(() => {
    const match = Match.begin(room.store, title, beginning);
    id = match.id;
    if (phonesFor) reseat(room.store, match, phonesFor(match));
    return room.present(match);
  });
  return refusal ?? { id };
}

export function createGame(room: Session, request: RequestOf<'create'>): ResultOf<'create'> | Refusal {
  const staged = setUpFrom(room, request);
  if (isRefusal(staged)) return staged;
  return beginGame(
    room,
    staged.title,
    {
      name: request.name,
      setup: staged.setup,
      seeds: seedsFrom(request.seed),
    },
    (match) => (request.phonesFrom ? phonesByName(room, request.phonesFrom, match) : []),
  );
}

export function openGame(room: Session, id: string): null | Refusal {
  if (room.match?.id === id) return null;
  if (room.store.isBinned(id)) return inBin('game');
  const match = Match.open(room.store, room.options.catalogue, id);
  if (isRefusal(match)) return match;
  return room.change(() => {
    reseatMembers(room, match);
    return room.present(match);
  });
}

export function renameGame(room: Session, { game, name }: RequestOf<'rename'>): null | Refusal {
  if (!room.store.games.find(game)) return noSuchGame;
  return room.change(() => {
    changeGameName(room.store, game, name);
    return room.match?.id === game ? 'rewritten' : null;
  });
}

export function binGame(room: Session, { game, binned }: RequestOf<'bin'>): null | Refusal {
  if (!room.store.games.find(game)) return noSuchGame;
  if (!binned) {
    const restored = restoreBinned(room, { is: 'game', thing: game });
    return isRefusal(restored) ? restored : null;
  }
  return room.change(() => {
    const { store, options } = room;
    changeCampaign(store, options.catalogue, store.campaigns.of(game)?.id, () =>
      store.games.setBinned(game, true),
    );
    return room.match?.id === game ? room.present(null) : null;
  });
}
