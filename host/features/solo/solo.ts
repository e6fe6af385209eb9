import { guided } from '../../../db/games';
import type { GameModule } from '../../../engine/bots';
import type { Source } from '../../../engine/game';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import { learn } from '../guide/guide';
import { beginGame } from '../library';
import { readStored } from '../../match/stored';
import type { Reader, Writer } from '../../session/session';
import type { Handlers } from '../../session/handlers';
import { refuse } from '../../refusals';

function listChallenges({ catalogue, store }: Reader): ResultOf<'challenges'> {
  return catalogue.flatMap(({ game }) =>
    (game.challenges ?? []).map(({ id, name, about }) => ({
      id,
      name,
      about,
      kind: game.id,
      best: store.bests.of(id)?.words ?? null,
    })),
  );
}

const challengeOf = ({ game }: GameModule, id: string | null) =>
  game.challenges?.find((each) => each.id === id);

function beginChallenge(session: Writer, id: string, cards: Source): ResultOf<'create'> | Refusal {
  for (const title of session.catalogue) {
    const challenge = challengeOf(title, id);
    if (!challenge) continue;
    const setup = title.game.setUp(challenge.choices(cards));
    return isRefusal(setup)
      ? setup
      : beginGame(session, title, { name: challenge.name, setup, challenge: id });
  }
  return refuse('noSuch', 'challenge');
}

/** A new game with the set-up of an earlier one, and with its deal or a fresh one. */
function playAgain(session: Writer, id: string, sameDeal: boolean): ResultOf<'create'> | Refusal {
  const row = session.store.games.find(id);
  if (!row) return refuse('noSuch', 'game');
  if (row.challenge === guided) return learn(session, row.kind, true);
  const stored = readStored(session.catalogue, row);
  if (isRefusal(stored)) return stored;
  const { title, setup, seeds } = stored;
  return beginGame(
    session,
    title,
    {
      name: row.name,
      setup,
      challenge: row.challenge,
      seeds: sameDeal ? seeds : undefined,
    },
    () => session.store.tokens.guests(id),
  );
}

export const soloHandlers = (session: Writer): Handlers<'challenges' | 'challenge' | 'again'> => ({
  challenges: () => listChallenges(session),
  challenge: ({ challenge, cards }) => beginChallenge(session, challenge, cards),
  again: ({ game, sameDeal }) => playAgain(session, game, sameDeal),
});
