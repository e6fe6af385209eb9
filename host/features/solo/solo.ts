import { guided } from '../../../db/games';
import type { GameModule } from '../../../engine/bots';
import type { Source } from '../../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import { learn } from '../guide/handlers';
import { beginGame } from '../library';
import { readStored } from '../../match/stored';
import { noSuchGame } from '../../refusals';
import type { Session } from '../../session/session';

export function listChallenges({ options, store }: Session): ResultOf<'challenges'> {
  return options.catalogue.flatMap(({ game }) =>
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

export function beginChallenge(room: Session, id: string, cards: Source): ResultOf<'create'> | Refusal {
  for (const title of room.options.catalogue) {
    const challenge = challengeOf(title, id);
    if (!challenge) continue;
    const setup = title.game.setUp(challenge.choices(cards));
    return isRefusal(setup) ? setup : beginGame(room, title, { name: challenge.name, setup, challenge: id });
  }
  return refuse('There is no such challenge.');
}

/** A new game with the set-up of an earlier one, and with its deal or a fresh one. */
export function playAgain(room: Session, id: string, sameDeal: boolean): ResultOf<'create'> | Refusal {
  const row = room.store.games.find(id);
  if (!row) return noSuchGame;
  if (row.challenge === guided) return learn(room, row.kind, true);
  const stored = readStored(room.options.catalogue, row);
  if (isRefusal(stored)) return stored;
  const { title, setup, seeds } = stored;
  return beginGame(
    room,
    title,
    {
      name: row.name,
      setup,
      challenge: row.challenge,
      seeds: sameDeal ? seeds : undefined,
    },
    () => room.store.tokens.guests(id),
  );
}
