import { guided, onceGuided } from '../../../db/games';
import type { GameModule } from '../../../engine/bots';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { guideRequests } from '../../../protocol/guide';
import type { ResultOf } from '../../../protocol/messages';
import type { RequestOf } from '../../../protocol/requests';
import { titleIn } from '../../catalogue';
import type { Handlers, TypesOf } from '../../handlers';
import { type Change, Match } from '../../match/match';
import { readStored } from '../../match/stored';
import { inGame } from '../../session/play';
import type { Session } from '../../session/session';
import { playCue } from './own-part';
import { guidanceOf, placeOf, setUpFor } from './place';

function standing({ store, options }: Session, { game }: GameModule) {
  const [row] = store.games.guided(game.id);
  const stored = row && readStored(options.catalogue, row);
  if (!row || !stored || isRefusal(stored)) return { progress: 'new' as const };
  return stored.referee.outcome(stored.position.state)
    ? { progress: 'finished' as const }
    : { progress: 'begun' as const, id: row.id };
}

/** A title has one guided game at a time, so a new one takes the place of the last. */
export function learn(room: Session, kind: string, afresh: boolean): ResultOf<'learn'> | Refusal {
  const { store, options } = room;
  const title = titleIn(options.catalogue, kind);
  const guide = title?.game.guide;
  if (!title || !guide) return refuse('That game has no guide. Try its quick play, or read its rules.');
  let { id = '' } = afresh ? {} : standing(room, title);
  if (id) return { id };
  const refusal = room.change(() => {
    store.bin.destroy(store.games.guided(kind).map((row) => ({ is: 'game', id: row.id })));
    const name = `${title.game.title}, first game`;
    const match = Match.begin(store, title, { name, setup: setUpFor(title.game, guide), challenge: guided });
    ({ id } = match);
    return room.present(match);
  });
  return refusal ?? { id };
}

function obey(room: Session, match: Match, order: RequestOf<'guide'>['do']): Change | Refusal {
  const task = guidanceOf(match)?.task;
  if (!task) return refuse('This game has no guide.');
  switch (order) {
    case 'skip': {
      const [after, next] = [match.head, placeOf(match)?.ahead[0]];
      if (task.is !== 'skip' || !next) return refuse('There is nothing to skip here.');
      playCue(match, next, 'person');
      return { after };
    }
    case 'rejoin':
      while (placeOf(match)?.strayed.length && !isRefusal(match.undo()));
      return 'rewritten';
    case 'leave': {
      room.store.games.setChallenge(match.id, onceGuided);
      const alone = Match.open(room.store, room.options.catalogue, match.id);
      if (isRefusal(alone)) throw new Error(alone.refused);
      return room.present(alone);
    }
  }
}

export const guideHandlers: Handlers<TypesOf<typeof guideRequests>> = {
  guides: (room) =>
    room.options.catalogue
      .filter(({ game }) => game.guide)
      .map((title) => ({ kind: title.game.id, progress: standing(room, title).progress })),
  learn: (room, { kind, afresh }) => learn(room, kind, afresh),
  guide: inGame(({ room, match }, request) => room.change(() => obey(room, match, request.do))),
};
