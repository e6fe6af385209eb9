import { isRefusal } from '../../../engine/refusal';
import { readGame } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import type { Handlers } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { Reader } from '../../session/session';
import { Cancelled, Thread, type WorkerSetup } from '../../workers/thread';
import { ReplayCursor } from '../replay/replay-cursor';
import { decisionsOf, reviewableSeats } from './decisions';
import { type Expert, review } from './review';

const limits = { heapMegabytes: 256, seconds: 30 };

/** The thread is sent one seat's view at one moment, as it is for a hint. */
const expertOn = (thread: Thread, about: { game: string; about: string }): Expert => ({
  weigh: ({ seen, answer, challenge }, closely) =>
    thread.run({ task: 'weigh', ...about, decided: { seen, answer, challenge }, closely }),
  advise: async ({ seen, challenge }) =>
    (await thread.run({ task: 'hint', ...about, botView: seen, challenge }))?.why,
});

/** Reviews finished games. Each review has a thread of its own, so no bot waits for it, and a newer one stops it. */
export class Reviews implements SessionListener {
  private latest: { client: Client; thread: Thread } | undefined;

  constructor(
    private readonly session: Reader,
    private readonly workerSetup: WorkerSetup,
  ) {}

  readonly handlers: Handlers<'reviewable' | 'review' | 'stop-reviewing'> = {
    reviewable: ({ game }) => {
      const stored = readGame(this.session, game);
      return isRefusal(stored) ? stored : { revision: stored.row.revision, seats: reviewableSeats(stored) };
    },
    review: async ({ game, seat }, client) => {
      const cursor = ReplayCursor.load(this.session, game);
      if (isRefusal(cursor)) return cursor;
      const { title } = cursor.stored;
      const held = reviewableSeats(cursor.stored).find((each) => each.seat === seat);
      if (!held || !title.reviewer) return refuse('noReview');
      if (held.obstacle) return refuse('cannotReview', held.obstacle);

      void this.close();
      const thread = new Thread(this.workerSetup, limits);
      this.latest = { client, thread };
      const progress = (share: number) => client.send({ type: 'review-progress', share });
      try {
        progress(0);
        const decisions = await decisionsOf(this.session.store, cursor, title.reviewer, seat);
        const expert = expertOn(thread, { game: title.game.id, about: game });
        return { ...(await review(decisions, expert, progress)), method: title.reviewer.method };
      } catch (error) {
        if (error instanceof Cancelled) return null;
        throw error;
      } finally {
        void thread.close();
      }
    },
    'stop-reviewing': (_, client) => this.dismiss(client),
  };

  dismiss(client: Client): void {
    if (client === this.latest?.client) void this.close();
  }

  async close(): Promise<void> {
    await this.latest?.thread.close();
  }
}
