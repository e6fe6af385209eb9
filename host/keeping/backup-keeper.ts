import type { Backup, Occasion } from '../../db/backups';
import { causeOf } from '../../db/problems';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Room } from '../room';

/** Takes the backups of a running host, one at a time. */
export class BackupKeeper {
  /** The dates of those that looked sound in the list, and turned out not to be. */
  readonly foundDamaged = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  /** One after a game that has yet to end, and so will hold whatever is stored meanwhile. */
  private afterGame: Promise<unknown> | null = null;
  private closed = false;

  constructor(private readonly room: Room) {}

  /** After a finished game. It never rejects: a failure goes to the Console. */
  async take(): Promise<void> {
    this.afterGame ??= this.inTurn(async () => {
      const taken = await this.backUp('game');
      this.afterGame = null;
      if (!isRefusal(taken)) await this.room.store.rotateBackups(taken);
    }).catch(console.error);
    await this.afterGame;
  }

  /** Does some work with the backups, once all earlier work is done. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
    if (this.closed) return Promise.resolve(refuse('Turncard is closing.'));
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** It belongs inside `inTurn`. */
  async backUp(occasion: Occasion): Promise<Backup | Refusal> {
    const { store } = this.room;
    const failure = store.backupFailure;
    try {
      return await store.backUp(occasion);
    } catch (error) {
      if (!causeOf(error)) console.error(error);
      store.backupFailure = causeOf(error) ?? 'Turncard has a fault';
      return refuse(`No backup could be made, because ${store.backupFailure}.`);
    } finally {
      if (store.backupFailure !== failure) this.room.sendStatus();
    }
  }

  /** Finishes what has been asked for, so that the last game of the night is in a backup. */
  async close(): Promise<void> {
    this.closed = true;
    await this.queue;
  }
}
