import { randomBytes } from 'node:crypto';
import type { Refusal } from '../../../engine/refusal';
import type { doorRequests, DoorStatus } from '../../../protocol/door';
import type { Match } from '../../match/match';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import type { HandlersOf } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import { holderOf, lapsedTokens } from './holders';

/** Keeps the code of an open table, and takes a seat's token away when the seat passes to someone else. */
export class Doorkeeper implements SessionListener {
  private lastTold: string | null = null;
  private hasRevoked = false;

  constructor(
    private readonly session: SessionWith<'store' | 'match' | 'clients' | 'change' | 'write' | 'dropRevoked'>,
    /** Where the local network reaches this host, likeliest first. */
    private readonly origins: () => { address: string; origin: string }[],
  ) {}

  get handlers(): HandlersOf<typeof doorRequests> {
    const { session } = this;
    const keep = (change: { code?: string; address?: string }): null | Refusal => {
      const { kept } = this;
      if (!kept) return refuse('noOpenTable');
      return session.write(() => session.store.settings.set('door', { ...kept, ...change }));
    };
    return {
      'renew-join-code': () => keep({ code: newCode() }),
      'join-address': ({ address }) => keep({ address }),
    };
  }

  /** Null unless the open game is a table that can be joined. */
  get code(): string | null {
    return this.kept?.code ?? null;
  }

  /** A phone whose token the umpire revokes must not be handed another for the same crew. */
  forgetPhone(token: string): void {
    const { match, store } = this.session;
    const access = store.tokens.accessFor(token);
    if (access?.role !== 'seat' || access.game !== match?.id) return;
    const holder = holderOf(match, access.seat);
    const command = holder && match.referee.door?.dropPhone(match.position.state, holder);
    if (command) this.session.change(() => match.command('umpire', command));
  }

  /** Tells the Consoles and the Tables if the link has changed. A `newcomer` is told of any that there is. */
  report(newcomer?: Client): void {
    const { kept } = this;
    const origins = kept ? this.origins() : [];
    const { origin } = origins.find(({ address }) => address === kept?.address) ?? origins[0] ?? {};
    const status: DoorStatus = {
      type: 'door',
      link: kept && origin ? `${origin}/join?code=${kept.code}` : null,
    };
    for (const client of this.session.clients.withRole('console', 'table'))
      if (status.link !== this.lastTold || (client === newcomer && kept)) client.send(status);
    this.lastTold = status.link;
  }

  admit(client: Client): void {
    this.report(client);
  }

  opening({ id, referee }: Match): void {
    const { settings } = this.session.store;
    if (referee.door && settings.all().door?.game !== id) settings.set('door', { game: id, code: newCode() });
  }

  beforeCommit(match: Match): void {
    if (!match.referee.door) return;
    const { store, clients } = this.session;
    for (const token of lapsedTokens(store, match)) {
      store.tokens.revoke(token);
      this.hasRevoked = true;
      // It is not sent even this change.
      for (const client of clients)
        if (client.token === token && client.access.role === 'seat')
          client.access = { ...client.access, game: '' };
    }
  }

  committed(): void {
    if (this.hasRevoked) this.session.dropRevoked('That crew is no longer at the table.');
    this.hasRevoked = false;
    this.report();
  }

  private get kept() {
    const { match, store } = this.session;
    const door = match?.referee.door && !match.isOver ? store.settings.all().door : undefined;
    return door?.game === match?.id ? door : undefined;
  }
}

/** It only lets its holder ask to join, and a short one can be scanned from further away. */
const newCode = (): string => randomBytes(9).toString('base64url');
