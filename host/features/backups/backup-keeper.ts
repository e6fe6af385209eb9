import type { Backup, Occasion } from '../../../db/backups';
import { causeOf } from '../../../db/problems';
import { databaseIn } from '../../../db/store';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { SessionWith } from '../../session/session';
import type { Commit, SessionListener } from '../../session/listener';
import { isSound } from './late-check';
import { refuse } from '../../refusals';

/** Simulated games come in runs, and all that end within so many milliseconds of the first share a backup. */
const sharedWithin = 60_000;

/** Takes the backups of a running host, one at a time. */
export class BackupKeeper implements SessionListener {
  /** The dates of those that looked sound in the list, and turned out not to be. */
  readonly foundDamaged = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  /** One after a game that has yet to end, and so will hold whatever is stored meanwhile. */
  private afterGame: Promise<unknown> | null = null;
  private soon: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly session: SessionWith<'store' | 'faults' | 'announce'>,
    private readonly workerFile: string | null,
  ) {}

  committed({ hasEnded }: Commit): void {
    if (hasEnded) void this.take();
  }

  /** Does the check and the backup that a start has put off. It calls `damaged` if the file fails. */
  catchUp(damaged: () => void): void {
    const { store } = this.session;
    this.inTurn(async () => {
      // If the check cannot be made here, a start will make it, or say why not.
      if (!(await isSound(databaseIn(store.folder), this.workerFile).catch(() => false))) return damaged();
      store.passCheck();
      const taken = await this.backUp('start');
      if (!isRefusal(taken)) await store.rotateBackups(taken);
    }).catch((error: unknown) => this.session.faults.record(error));
  }

  /** After a finished game. It never rejects: a failure goes to the Console. */
  async take(): Promise<void> {
    clearTimeout(this.soon);
    this.soon = undefined;
    this.afterGame ??= this.inTurn(async () => {
      const taken = await this.backUp('game');
      this.afterGame = null;
      if (!isRefusal(taken)) await this.session.store.rotateBackups(taken);
    }).catch((error: unknown) => this.session.faults.record(error));
    await this.afterGame;
  }

  /** After a simulated game. */
  takeSoon(): void {
    this.soon ??= setTimeout(() => void this.take(), sharedWithin).unref();
  }

  /** Does some work with the backups, once all earlier work is done. A backup that was waiting is taken first. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result | Refusal> {
    if (this.closed) return Promise.resolve(refuse('closing'));
    if (this.soon) void this.take();
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined).then(() => this.session.announce());
    return done;
  }

  /** It belongs inside `inTurn`. */
  async backUp(occasion: Occasion): Promise<Backup | Refusal> {
    const { store } = this.session;
    if (store.isUnchecked) return refuse('backupFailed', 'the database has not passed its check');
    const failure = store.backupFailure;
    try {
      return await store.backUp(occasion);
    } catch (error) {
      this.session.faults.record(error);
      store.backupFailure = causeOf(error) ?? 'Turncard has a fault';
      return refuse('backupFailed', store.backupFailure);
    } finally {
      if (store.backupFailure !== failure) this.session.faults.sendStatus();
    }
  }

  /** Finishes what has been asked for, so that the last game of the night is in a backup. */
  async close(): Promise<void> {
    if (this.soon) void this.take();
    this.closed = true;
    await this.queue;
  }
}
