import { availableParallelism } from 'node:os';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import type { RequestOf } from '../../../protocol/requests';
import { setUpFrom } from '../library';
import type { Session, Screen } from '../../session/session';
import { simulate } from './simulation';
import { Cancelled } from '../../workers/thread';

/** Has bots play some rules through. A room runs one trial at a time, and the newest is the one that is wanted. */
export async function tryOut(
  room: Session,
  screen: Screen,
  request: RequestOf<'try-out'>,
): Promise<ResultOf<'try-out'> | Refusal> {
  const staged = setUpFrom(room, request);
  if (isRefusal(staged)) return staged;
  const referee = staged.title.game.referee(staged.setup);
  if (referee.seats(referee.start().state).some(({ player }) => player === 'person'))
    return refuse('A trial needs a bot in every seat.');

  room.trial?.stop.abort();
  const stop = new AbortController();
  room.trial = { screen, stop };
  try {
    const { report, lengths } = await simulate(room.options, {
      ...staged,
      games: request.games,
      seed: 'trial',
      // One core is left for the screens.
      workers: Math.max(1, availableParallelism() - 1),
      signal: stop.signal,
      progress: (played) => screen.send({ type: 'progress', played }),
    });
    return { wins: report.wins, lengths, figures: report };
  } catch (error) {
    if (error instanceof Cancelled) return null;
    throw error;
  }
}
