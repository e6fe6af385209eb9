import { guided } from '../../../db/games';
import { isRefusal } from '../../../engine/refusal';
import { readGame } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Handlers } from '../../session/handlers';
import type { Writer } from '../../session/session';
import { learn } from '../guide/guide';
import { beginGame } from '../library';
import { attemptIn, labelOf } from './attempt';
import { opponentIn } from './opponents';

export function soloHandlers(session: Writer): Handlers<'opponents' | 'challenges' | 'challenge' | 'again'> {
  const { store, catalogue } = session;
  const challenges = catalogue.flatMap((title) =>
    (title.game.challenges ?? []).map((challenge) => ({ title, challenge })),
  );
  return {
    opponents: () => catalogue.map(({ game }) => opponentIn(session, game.id)),
    challenges: () =>
      challenges.flatMap(({ title, challenge: { id, name, about, retired } }) => {
        const best = store.bests.of(id)?.words ?? null;
        return retired && best === null ? [] : { id, name, about, kind: title.game.id, best };
      }),
    challenge({ challenge: id, cards }) {
      const found = challenges.find(({ challenge }) => challenge.id === id);
      if (!found) return refuse('noSuch', 'challenge');
      const { title, challenge } = found;
      const setup = title.game.setUp(challenge.choices(cards));
      return isRefusal(setup)
        ? setup
        : beginGame(session, title, { name: challenge.name, setup, challenge: id });
    },
    /** A new game with the set-up of an earlier one, and with its deal or a fresh one. */
    again({ game, sameDeal }) {
      const stored = readGame(session, game);
      if (isRefusal(stored)) return stored;
      const { title, setup, seeds, row } = stored;
      if (row.challenge === guided) return learn(session, row.kind, true);
      const again = { name: row.name, setup, challenge: row.challenge, seeds: sameDeal ? seeds : undefined };
      const attempt = attemptIn(row.challenge);
      if (attempt && sameDeal) again.challenge = labelOf({ ...attempt, marks: ['repeat'] });
      // With other cards, it is no longer that day's game.
      else if (attempt) Object.assign(again, { name: `${title.game.title}, solo`, challenge: null });
      return beginGame(session, title, again, () => store.tokens.guests(game));
    },
  };
}
