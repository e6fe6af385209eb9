import type { GameRow } from '../../db/games';
import type { GameModule } from '../../engine/bots';
import { isContainer } from '../../engine/json';
import { isRefusal, type Refusal } from '../../engine/refusal';
import type { GameCard, Unreadable } from '../../protocol/messages';
import type { RequestOf } from '../../protocol/requests';
import { type Catalogue, titleIn } from '../catalogue';
import { type NewMatch, Match, seedsFrom } from '../match/match';
import { readStored } from '../match/stored';
import { refuse } from '../refusals';
import type { Handlers } from '../session/handlers';
import type { Reader, Writer } from '../session/session';
import { restoreBinned } from './bin/bin';
import { copyIn } from './campaigns/copies';
import { type Phone, phonesByName, reseat } from './network/seating';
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

/** What a page has chosen, with whatever it names on the shelf. */
export function withShelved(
  session: Reader,
  { choices, fromShelf = {} }: Pick<RequestOf<'create'>, 'choices' | 'fromShelf'>,
): { choices: unknown } | Refusal {
  for (const [choice, item] of Object.entries(fromShelf)) {
    const kept = session.store.games.find(item)
      ? copyIn(session, item, choice)
      : readFromShelf(session, item);
    if (isRefusal(kept)) return kept;
    if (isContainer(choices)) choices = { ...choices, [choice]: kept.content };
  }
  return { choices };
}

export function setUpFrom(
  session: Reader,
  request: RequestOf<'create' | 'try-out'>,
): { title: GameModule; setup: unknown } | Refusal {
  const title = titleIn(session.catalogue, request.kind);
  if (!title) return refuse('unknownGame', request.kind);
  const chosen = withShelved(session, request);
  const setup = isRefusal(chosen) ? chosen : title.game.setUp(chosen.choices);
  return isRefusal(setup) ? setup : { title, setup };
}

/** Stores a new game, and puts it on the screens. `phonesFor` gives the phones that follow their players into it. */
export const beginGame = (
  session: Writer,
  title: GameModule,
  game: NewMatch,
  phonesFor?: (match: Match) => Phone[],
) =>
  session.begin(() => {
    const match = Match.begin(session.store, title, game);
    reseat(session.store, match, phonesFor?.(match) ?? []);
    return match;
  });

export function openGame(session: Writer, id: string): null | Refusal {
  if (session.match?.id === id) return null;
  if (session.store.isBinned(id)) return refuse('inBin', 'game');
  const match = Match.open(session.store, session.catalogue, id);
  if (isRefusal(match)) return match;
  return session.change(() => session.present(match));
}

export function libraryHandlers(
  session: Writer,
): Handlers<'list' | 'create' | 'open' | 'close' | 'rename' | 'bin'> {
  const { store, catalogue } = session;
  return {
    list({ skip }) {
      const rows = store.games.oneOffs(skip, gamesPerPage + 1);
      const games = rows.slice(0, gamesPerPage).map((row) => cardOf(catalogue, row));
      return { games, more: rows.length > gamesPerPage };
    },
    create(request) {
      const { name, seed, phonesFrom } = request;
      const staged = setUpFrom(session, request);
      if (isRefusal(staged)) return staged;
      const phonesFor = (match: Match) => (phonesFrom ? phonesByName(session, phonesFrom, match) : []);
      return beginGame(
        session,
        staged.title,
        { name, setup: staged.setup, seeds: seedsFrom(seed) },
        phonesFor,
      );
    },
    open: ({ game }) => openGame(session, game),
    close: () => session.change(() => session.present(null)),
    rename({ game, name }) {
      if (!store.games.find(game)) return refuse('noSuch', 'game');
      return session.change(() => {
        changeGameName(store, game, name);
        return session.match?.id === game ? 'rewritten' : null;
      });
    },
    bin({ game, binned }) {
      if (!store.games.find(game)) return refuse('noSuch', 'game');
      if (!binned) {
        const restored = restoreBinned(session, { is: 'game', thing: game });
        return isRefusal(restored) ? restored : null;
      }
      return session.change(() => {
        changeCampaign(session, store.campaigns.of(game)?.id, () => store.games.setBinned(game, true));
        return session.match?.id === game ? session.present(null) : null;
      });
    },
  };
}
