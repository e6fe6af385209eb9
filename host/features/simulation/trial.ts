import { availableParallelism } from 'node:os';
import { isRefusal } from '../../../engine/refusal';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import type { Handlers } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { Reader } from '../../session/session';
import { Cancelled, type WorkerSetup } from '../../workers/thread';
import { setUpFrom } from '../library';
import { simulate } from './simulation';

/** Has bots play some rules through. One trial runs at a time, and the newest is the one that is wanted. */
export class Trials implements SessionListener {
  private latest: { client: Client; stop: AbortController } | undefined;

  constructor(
    private readonly session: Reader,
    private readonly workerSetup: WorkerSetup,
  ) {}

  readonly handlers: Handlers<'try-out' | 'stop-trying'> = {
    'try-out': async (request, client) => {
      const staged = setUpFrom(this.session, request);
      if (isRefusal(staged)) return staged;
      const referee = staged.title.game.referee(staged.setup);
      if (referee.seats(referee.start().state).some(({ player }) => player === 'person'))
        return refuse('trialNeedsBots');

      this.close();
      this.latest = { client, stop: new AbortController() };
      try {
        const { report, lengths } = await simulate(this.workerSetup, {
          ...staged,
          games: request.games,
          seed: 'trial',
          // One core is left for the screens.
          workers: Math.max(1, availableParallelism() - 1),
          signal: this.latest.stop.signal,
          progress: (played) => client.send({ type: 'progress', played }),
        });
        return { wins: report.wins, lengths, figures: report };
      } catch (error) {
        if (error instanceof Cancelled) return null;
        throw error;
      }
    },
    'stop-trying': () => this.close(),
  };

  dismiss(client: Client): void {
    if (client === this.latest?.client) this.close();
  }

  close(): void {
    this.latest?.stop.abort();
  }
}
