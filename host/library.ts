import type { GameRow } from '../db/games';
import { isContainer } from '../engine/json';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { GameCard, ResultOf, Unreadable } from '../protocol/messages';
import type { RequestOf } from '../protocol/requests';
import type { Catalogue } from './catalogue';
import { Match } from './match/match';
import { readStored } from './match/stored';
import type { Room } from './room';
import { takeDown } from './shelf';

const gamesPerPage = 24;

const noSuchGame = refuse('There is no such game.');
const noBackup = refuse('There is no backup to restore.');

/** A game as the home screen shows it: public facts only. */
export function cardOf(catalogue: Catalogue, row: GameRow): GameCard | Unreadable {
  const { id, name, kind, playedAt } = row;
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return { id, name, kind, playedAt, problem: stored.refused };
  const { referee } = stored;
  const { state } = stored.position;
  return {
    ...{ id, name, kind, playedAt },
    scenery: referee.scenery,
    view: referee.show.state(state, { seats: [] }),
    seats: referee.seats(state),
    chapter: referee.chapter(state),
    outcome: referee.outcome(state),
  };
}

export function listGames({ store, options }: Room, { bin, skip }: RequestOf<'list'>): ResultOf<'list'> {
  const rows = store.games.list(bin, skip, gamesPerPage + 1);
  const games = rows.slice(0, gamesPerPage).map((row) => cardOf(options.catalogue, row));
  return { games, more: rows.length > gamesPerPage };
}

export function createGame(
  room: Room,
  { kind, name, choices: sent, fromShelf = {} }: RequestOf<'create'>,
): ResultOf<'create'> | Refusal {
  const title = room.options.catalogue.find(({ game }) => game.id === kind);
  if (!title) return refuse(`Turncard does not play "${kind}".`);
  let choices = sent;
  for (const [choice, item] of Object.entries(fromShelf)) {
    const kept = takeDown(room, item);
    if (isRefusal(kept)) return kept;
    if (isContainer(choices)) choices = { ...choices, [choice]: kept.content };
  }
  let id = '';
  const refusal = room.change(() => {
    const match = Match.create(room.store, title, name, choices);
    if (isRefusal(match)) return match;
    id = match.id;
    return room.present(match);
  });
  return refusal ?? { id };
}

export function openGame(room: Room, id: string): null | Refusal {
  if (room.match?.id === id) return null;
  if (room.store.games.find(id)?.binnedAt) return refuse('That game has been deleted. Restore it first.');
  const match = Match.open(room.store, room.options.catalogue, id);
  return isRefusal(match) ? match : room.change(() => room.present(match));
}

export function renameGame(room: Room, { game, name }: RequestOf<'rename'>): null | Refusal {
  if (!room.store.games.find(game)) return noSuchGame;
  return room.change(() => {
    room.store.games.rename(game, name);
    return room.match?.id === game ? 'rewritten' : null;
  });
}

export function binGame(room: Room, { game, binned }: RequestOf<'bin'>): null | Refusal {
  if (!room.store.games.find(game)) return noSuchGame;
  return room.change(() => {
    room.store.games.setBinned(game, binned);
    return binned && room.match?.id === game ? room.present(null) : null;
  });
}

/** The user's answer to the offer of a backup. */
export function settleDamage(room: Room, restore: boolean): null | Refusal {
  if (!room.damage) return restore ? noBackup : null;
  const { backup } = room.damage;
  if (restore && !(backup && room.store.restore(backup))) return noBackup;
  const refusal = room.change(() => {
    room.store.settings.set('damaged', undefined);
    return null;
  });
  if (refusal) return refusal;
  room.damage = null;
  room.sendStatus();
  return null;
}
