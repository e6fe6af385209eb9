import { causeOf, isDamage, remedyFor } from '../../db/problems';
import type { Store } from '../../db/store';
import type { Refusal } from '../../engine/refusal';
import type { Damage } from '../../protocol/messages';
import { refuse } from '../refusals';
import type { Client, Clients } from './clients';

/** Turns errors into refusals, and keeps each Console told of the state of the disk. */
export class Faults {
  /** This and `writeFailure` are kept in memory, so that the warning of a failing disk needs nothing from that disk. */
  damage: Damage | null;
  writeFailure: string | null = null;

  constructor(
    private readonly store: Pick<Store, 'settings' | 'backupFailure'>,
    private readonly clients: Clients,
    private readonly log: (error: unknown, tried?: unknown) => void,
  ) {
    this.damage = store.settings.all().damaged ?? null;
  }

  /** Keeps an error for a problem report. A bug is printed too. */
  record(error: unknown, tried?: unknown): void {
    if (!causeOf(error)) console.error(error);
    this.log(error, tried);
  }

  /** Records a failed write or a bug, and gives the refusal of the one thing that it has stopped. */
  explain(error: unknown, tried?: unknown): Refusal {
    this.record(error, tried);
    const cause = causeOf(error);
    if (!cause) return refuse('fault', 'request');
    this.noteWrite(cause);
    return refuse('notSaved', cause, isDamage(error) ? remedyFor(error) : null);
  }

  /** For what a timer or a socket sets off, where a throw would end the host. */
  safely(work: () => unknown, failed?: () => void): void {
    const fail = (error: unknown) => {
      this.explain(error);
      failed?.();
    };
    try {
      const result = work();
      if (result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  /** Tells the Consoles of a refusal that answers no request of theirs. */
  warn(refusal: Refusal): void {
    this.clients.tell({ type: 'refusal', id: null, ...refusal }, 'console');
  }

  /** `failure` is null after a write that succeeded. */
  noteWrite(failure: string | null): void {
    if (failure === this.writeFailure) return;
    this.writeFailure = failure;
    this.sendStatus();
  }

  clearDamage(): void {
    this.damage = null;
    this.sendStatus();
  }

  sendStatus(consoles: Client[] = this.clients.withRole('console')): void {
    const { writeFailure, damage } = this;
    const status = { writeFailure, backupFailure: this.store.backupFailure, damage };
    for (const client of consoles) client.send({ type: 'status', status });
  }
}
