import type { Store } from '../../db/store';
import type { Viewer } from '../../engine/game';
import { isRefusal, type Refusal } from '../../engine/refusal';
import type { Catalogue } from '../catalogue';
import { type Change, Match } from '../match/match';
import { faceDownIn } from '../match/showing';
import { type Client, Clients } from './clients';
import { Faults } from './faults';
import type { SessionListener } from './listener';
import { type Update, updatesFor } from './updates';

/** The named parts of the session. A feature asks for only those that it needs. */
export type SessionWith<Part extends keyof Session> = Readonly<Pick<Session, Part>>;

/** For reading what is stored. */
export type Reader = SessionWith<'store' | 'catalogue'>;

/** For changing what is stored, and which game is open. */
export type Writer = Reader & SessionWith<'match' | 'change' | 'write' | 'present' | 'begin' | 'announce'>;

/**
 * The one open game and the clients that watch it. A change is stored in one transaction, then sent to the clients,
 * and then the listeners are told of it.
 */
export class Session {
  readonly clients = new Clients();
  readonly listeners: SessionListener[] = [];
  readonly faults: Faults;
  match: Match | null = null;

  constructor(
    readonly store: Store,
    readonly catalogue: Catalogue,
    log: (error: unknown, match: Match | null, tried?: unknown) => void,
  ) {
    this.faults = new Faults(store, this.clients, (error, tried) => log(error, this.match, tried));
    const { openGame } = store.settings.all();
    const match = openGame ? Match.open(store, catalogue, openGame) : null;
    if (!isRefusal(match)) this.match = match;
  }

  admit(client: Client): void {
    this.clients.add(client);
    if (client.access.role === 'console') this.faults.sendStatus([client]);
    for (const listener of this.listeners) listener.admit?.(client);
    this.resend([client]);
  }

  dismiss(client: Client): void {
    if (this.clients.delete(client)) for (const listener of this.listeners) listener.dismiss?.(client);
  }

  /**
   * Changes a game, or the list of games. `act` gives null for a change that no screen shows. The clients' updates are
   * worked out in the same transaction, so whatever throws, the game is as it was. A quiet change is not announced.
   */
  change(act: () => Change | Refusal | null, { isQuiet = false } = {}): null | Refusal {
    const { match } = this;
    const wasInPlay = match !== null && !match.isOver;
    const done = this.transact(act);
    if (isRefusal(done)) return done;
    const { change, updates } = done;
    const hasSwitched = match !== this.match;
    const hasEnded = wasInPlay && match.isOver;

    if (hasSwitched) this.dropRevoked();
    for (const [client, message] of updates) client.send(message);
    this.faults.noteWrite(null);
    // It is stored by now, so a listener's fault must not be told as a refusal.
    for (const listener of this.listeners)
      this.faults.safely(() => listener.committed?.({ change, hasSwitched, hasEnded }));
    if (!isQuiet && (change !== 'step' || hasEnded)) this.announce();
    return null;
  }

  /** Stores something that no screen shows. */
  write(work: () => void): null | Refusal {
    return this.change(() => {
      work();
      return null;
    });
  }

  /** Puts a game on the screens, or none. It belongs inside `change`. */
  present(match: Match | null): Change {
    this.store.settings.set('openGame', match?.id);
    this.match = match;
    if (match) for (const listener of this.listeners) listener.opening?.(match);
    return 'rewritten';
  }

  /** Has `make` store a new game, and puts that on the screens, as one change. */
  begin(make: () => Match): { id: string } | Refusal {
    let id = '';
    const refusal = this.change(() => {
      const match = make();
      id = match.id;
      return this.present(match);
    });
    return refusal ?? { id };
  }

  /** Tells each Console that its lists may be out of date. `change` does so for all but a step of play. */
  announce(): void {
    this.clients.tell({ type: 'stored' }, 'console');
  }

  /** Whose secrets a client sees. A bot's are nobody's to see, and undo can take a latecomer's seat away. */
  viewerOf(client: Client, match: Match): Viewer {
    const { access } = client;
    if (access.role === 'table') return { seats: [] };
    const people = match.seats.flatMap(({ player }, seat) => (player === 'person' ? seat : []));
    if (access.role === 'seat') return { seats: people.filter((seat) => seat === access.seat) };
    const hidden = this.listeners.flatMap((listener) => listener.hiddenSeats?.(match, client) ?? []);
    return { seats: people.filter((seat) => !hidden.includes(seat)) };
  }

  /** Sends some clients the whole of the open game again. */
  resend(clients: Iterable<Client>): void {
    for (const [client, message] of updatesFor(this, clients, 'rewritten')) client.send(message);
  }

  /** Disconnects the clients whose tokens no longer exist. A seat's token is deleted with its game. */
  dropRevoked(reason = 'The game that this link was for has gone.'): void {
    for (const client of this.clients)
      if (!this.store.tokens.accessFor(client.token)) client.turnAway(reason);
  }

  async close(): Promise<void> {
    this.clients.clear();
    await Promise.all(this.listeners.map((listener) => listener.close?.()));
  }

  private transact(
    act: () => Change | Refusal | null,
  ): { change: Change | null; updates: Update[] } | Refusal {
    const { match: before, store, clients } = this;
    const rollBack = before?.checkpoint();
    const accesses = [...clients].map((client) => [client, client.access] as const);
    try {
      return store.atomically(() => {
        const wereFaceDown = before ? faceDownIn(before) : [];
        const change = act();
        if (isRefusal(change)) return change;
        if (change === null) return { change, updates: [] };
        const { match } = this;
        if (match) for (const listener of this.listeners) listener.beforeCommit?.(match);
        if (change === 'rewritten') this.reviewSeats();
        return { change, updates: updatesFor(this, clients, change, wereFaceDown) };
      });
    } catch (error) {
      rollBack?.();
      for (const [client, access] of accesses) client.access = access;
      this.match = before;
      return this.faults.explain(error, before?.tried);
    }
  }

  /** A phone may have been moved to a seat in the next game. One whose game has gone for good is left in none. */
  private reviewSeats(): void {
    for (const client of this.clients)
      if (client.access.role === 'seat')
        client.access = this.store.tokens.accessFor(client.token) ?? { ...client.access, game: '' };
  }
}
