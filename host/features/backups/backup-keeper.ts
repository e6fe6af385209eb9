import { once } from 'node:events';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type Backup, type Occasion, occasionOf } from '../../../db/backups';
import { contentsOf, damagedBackup } from '../../../db/contents';
import { inspect } from '../../../db/inspect';
import { causeOf } from '../../../db/problems';
import { databaseIn } from '../../../db/store';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { refuse } from '../../refusals';
import type { Handlers } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { SessionWith, Writer } from '../../session/session';

/** Simulated games come in runs, and all that end within this many milliseconds of the first share a backup. */
const sharedWithin = 60_000;

/** Checks a whole database on a thread, whose script is beside the bots' own. Failing that, it is done on this one. */
async function isSound(file: string, workerFile: string | null): Promise<boolean> {
  if (workerFile) {
    const worker = new Worker(join(dirname(workerFile), 'checker.js'), { workerData: file });
    const [verdict] = await once(worker, 'message').catch(() => []);
    if (typeof verdict === 'boolean') return verdict;
  }
  return inspect(file) === 'sound';
}

/** Takes, lists and restores the backups of a running host, one job at a time. */
export class BackupKeeper implements SessionListener {
  /** The dates of the backups that looked sound in the list, and turned out not to be. */
  private readonly foundDamaged = new Set<string>();
  private queue: Promise<unknown> = Promise.resolve();
  /** Until the backup after a game has been written. It will hold any other game that ends meanwhile. */
  private isGameQueued = false;
  private soon: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly session: Writer & SessionWith<'faults' | 'dropRevoked'>,
    private readonly workerFile: string | null,
  ) {}

  readonly handlers: Handlers<'settle-damage' | 'backups' | 'back-up' | 'restore-backup'> = {
    'settle-damage': ({ restore }) => this.settleDamage(restore),
    // It waits for a backup that is under way, so the list has the game that has just ended.
    backups: () =>
      this.inTurn(async () =>
        this.session.store.backups().map((backup) => ({
          takenAt: backup.takenAt,
          occasion: occasionOf(backup),
          bytes: statSync(backup.file, { throwIfNoEntry: false })?.size ?? 0,
          contents: this.contentsOf(backup),
        })),
      ),
    'back-up': () =>
      this.inTurn(async () =>
        this.session.store.isEmpty() ? refuse('nothingToBackUp') : this.rotate(await this.backUp('request')),
      ),
    'restore-backup': ({ takenAt }) => this.inTurn(() => this.restore(takenAt)),
  };

  committed({ hasEnded }: Commit): void {
    if (hasEnded) this.take();
  }

  /** Does the check and the backup that a start has put off. It calls `damaged` if the file fails. */
  catchUp(damaged: () => void): void {
    const { store } = this.session;
    this.inBackground(async () => {
      // If the check cannot be made here, the restart will make it, or say why not.
      if (!(await isSound(databaseIn(store.folder), this.workerFile).catch(() => false))) return damaged();
      store.passCheck();
      await this.rotate(await this.backUp('start'));
    });
  }

  /** After a finished game. A failure goes to the Console. */
  take(): void {
    clearTimeout(this.soon);
    this.soon = undefined;
    if (this.isGameQueued) return;
    this.isGameQueued = true;
    this.inBackground(async () => {
      const taken = await this.backUp('game');
      this.isGameQueued = false;
      await this.rotate(taken);
    });
  }

  /** After a simulated game. */
  takeSoon(): void {
    this.soon ??= setTimeout(() => this.take(), sharedWithin).unref();
  }

  /** Finishes what has been asked for, so that the last game of the night is in a backup. */
  async close(): Promise<void> {
    if (this.soon) this.take();
    this.closed = true;
    await this.queue;
  }

  /** Does a job once all earlier ones are done. A backup that was waiting is taken first. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result | Refusal> {
    if (this.closed) return Promise.resolve(refuse('closing'));
    if (this.soon) this.take();
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined).then(() => this.session.announce());
    return done;
  }

  private inBackground(job: () => Promise<void>): void {
    this.inTurn(job).catch((error: unknown) => this.session.faults.record(error));
  }

  private async backUp(occasion: Occasion): Promise<Backup | Refusal> {
    const { store, faults } = this.session;
    if (store.isUnchecked) return refuse('backupFailed', 'the database has not passed its check');
    const failure = store.backupFailure;
    try {
      return await store.backUp(occasion);
    } catch (error) {
      faults.record(error);
      store.backupFailure = causeOf(error) ?? 'Turncard has a fault';
      return refuse('backupFailed', store.backupFailure);
    } finally {
      if (store.backupFailure !== failure) faults.sendStatus();
    }
  }

  /** Deletes the oldest backups, if a new one has been taken. */
  private async rotate(taken: Backup | Refusal): Promise<null | Refusal> {
    if (isRefusal(taken)) return taken;
    await this.session.store.rotateBackups(taken);
    return null;
  }

  private contentsOf({ file, takenAt }: Backup) {
    return this.foundDamaged.has(takenAt) ? damagedBackup : contentsOf(file);
  }

  /** The user's answer to the offer of a backup in place of a damaged database. */
  private settleDamage(restore: boolean): null | Refusal {
    const { store, faults } = this.session;
    const backup = faults.damage?.backup;
    if (restore && !(backup && store.restore(backup))) return refuse('noBackup');
    if (!faults.damage) return null;
    const refusal = this.session.write(() => store.settings.set('damaged', undefined));
    if (!refusal) faults.clearDamage();
    return refusal;
  }

  private async restore(takenAt: string): Promise<{ undo: string } | Refusal> {
    const { session } = this;
    const backup = session.store.findBackup(takenAt);
    if (!backup) return refuse('backupGone');
    const unsound = () => {
      this.foundDamaged.add(takenAt);
      return refuse('backupUnsound', damagedBackup.problem);
    };
    const contents = this.contentsOf(backup);
    if ('problem' in contents) return refuse('backupUnsound', contents.problem);
    if (inspect(backup.file) !== 'sound') return unsound();
    const present = await this.backUp('restore');
    if (isRefusal(present)) return refuse('restoreNeedsBackup', present.refused);

    // Nothing is awaited from there to the restore, so nothing can be stored that neither file holds.
    // The game is closed first, because its clock is written as it closes.
    const refusal = session.change(() => session.present(null));
    if (refusal) return refusal;
    if (!session.store.goBackTo(backup)) return unsound();
    session.faults.clearDamage();
    session.dropRevoked();
    await session.store.rotateBackups(present, backup);
    return { undo: present.takenAt };
  }
}
