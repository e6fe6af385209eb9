import type { GuestRow } from '../../../db/tokens';
import type { Seat } from '../../../engine/game';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type networkRequests, type NetworkStatus, phonesAmong } from '../../../protocol/network';
import type { Match } from '../../match/match';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import { type HandlersOf, inGame } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import { numberForTv } from '../displays/display-settings';
import { grantSeat, holderOf } from '../door/holders';
import { LanListeners, type LanOptions } from './lan-listeners';
import { PairingRequests } from './pairing';

/** A restart in the same evening lets the phones back in. Next week, on some other network, it is shut again. */
const staysOpenFor = 6 * 60 * 60_000;
const noteEvery = 60_000;

interface NetworkOptions extends LanOptions {
  /** The addresses may have changed. */
  reported(): void;
  /** The umpire is about to revoke a token. */
  revoking(token: string): void;
  revoked(): void;
}

/** Whether the local network is let in, and who has come from it. */
export class Network implements SessionListener {
  readonly listeners: LanListeners;
  readonly pairing = new PairingRequests();
  /** By a seat's token, the last device that came too late for it. */
  private readonly turnedAway = new Map<string, string>();
  /** The question of a phone's seat that each Console is answering in its place. */
  private readonly standIns = new WeakMap<Client, { game: string; asking: number }>();
  private reached = false;
  private lastTold = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: SessionWith<
      'store' | 'match' | 'write' | 'clients' | 'faults' | 'resend' | 'dropRevoked'
    >,
    private readonly options: NetworkOptions,
  ) {
    // Reporting at each review also takes a pairing code that has run out off the Console.
    this.listeners = new LanListeners(options, () => session.faults.safely(() => this.report()));
  }

  get handlers(): HandlersOf<typeof networkRequests> {
    const { session } = this;
    const { tokens } = session.store;
    return {
      'open-network': ({ open }) => this.setOpen(open),
      'grant-seat': inGame(session, (match, { seat }) => {
        const holder = match.seats[seat];
        if (!holder) return refuse('noSuch', 'seat');
        if (holder.player !== 'person') return refuse('botsSeat');
        if (holderOf(match, seat) === null) return refuse('seatIsFree');
        const token = grantSeat(session.store, match, seat);
        this.report();
        return { token };
      }),
      revoke: ({ token }) => {
        if (!tokens.accessFor(token)) return refuse('noSuch', 'token');
        this.options.revoking(token);
        tokens.revoke(token);
        session.dropRevoked('This link has been revoked.');
        this.options.revoked();
        this.updateConsoles();
        return this.report();
      },
      'stand-in': inGame(session, (match, { asking }, client) => {
        const question = match.asked('umpire', asking);
        if (isRefusal(question)) return question;
        this.standIns.set(client, { game: match.id, asking });
        return this.updateConsoles();
      }),
      'answer-pairing': ({ code, welcome, tv }) => {
        const number = numberForTv(session, tv);
        if (isRefusal(number)) return number;
        const refusal = this.pairing.answer(
          code,
          welcome ? (device) => tokens.grantTv(number, device) : null,
        );
        this.report();
        return refusal;
      },
      ping: () => null,
    };
  }

  /** While the network is shut there are none, and every seat is back at the Console. */
  get guests(): GuestRow[] {
    const { store, match } = this.session;
    return this.listeners.areOpen ? store.tokens.guests(match?.id ?? null) : [];
  }

  get origins(): { address: string; origin: string }[] {
    const { areOpen, addresses } = this.listeners;
    return areOpen
      ? addresses.map(({ address }) => ({ address, origin: `http://${address}:${this.options.port}` }))
      : [];
  }

  /** At the start: `asked` opens it for this run alone. */
  async resume(asked: boolean): Promise<void> {
    const since = Date.now() - (this.session.store.settings.all().networkOpenAt ?? 0);
    const wasOpen = Math.abs(since) < staysOpenFor;
    if (wasOpen) this.keepNoting();
    await this.listeners.setOpen(asked || wasOpen);
  }

  /** Something on the network has connected. */
  visited(): void {
    if (this.reached) return;
    this.reached = true;
    this.report();
  }

  noteTurnedAway(token: string, device: string): void {
    this.turnedAway.set(token, device);
    this.report();
  }

  /** Sends the Consoles the open game again, for when they may see more seats' secrets than they did, or fewer. */
  updateConsoles(): void {
    if (this.session.match) this.session.resend(this.session.clients.withRole('console'));
  }

  /** Tells the Consoles if anything is new. A `newcomer` is told in any case. */
  report(newcomer?: Client): void {
    const status = this.status();
    const text = JSON.stringify(status);
    for (const client of this.session.clients.withRole('console'))
      if (client === newcomer || text !== this.lastTold) client.send(status);
    this.lastTold = text;
    this.options.reported();
  }

  admit(client: Client): void {
    this.report(client);
  }

  dismiss(): void {
    this.report();
  }

  /** A seat's secrets go to its phone alone, unless this Console is answering in its place. */
  hiddenSeats(match: Match, console: Client): Seat[] {
    const standIn = this.standIns.get(console);
    const lent =
      standIn?.game === match.id &&
      match.openQuestions().find(({ number }) => number === standIn.asking)?.question.seat;
    return phonesAmong(this.guests).flatMap(({ seat }) => (seat === lent ? [] : seat));
  }

  committed({ hasSwitched }: Commit): void {
    if (hasSwitched) this.report();
  }

  close(): Promise<void> {
    clearInterval(this.timer);
    return this.listeners.setOpen(false);
  }

  private async setOpen(open: boolean): Promise<null | Refusal> {
    const refusal = this.note(open);
    // Shutting it must work even on a full disk.
    if (refusal && open) return refusal;
    clearInterval(this.timer);
    if (open) this.keepNoting();
    this.pairing.clear();
    this.reached &&= open;
    const settled = this.listeners.setOpen(open);
    this.report();
    this.updateConsoles();
    await settled;
    this.report();
    return refusal;
  }

  private status(): NetworkStatus {
    const present = new Set([...this.session.clients].map(({ token }) => token));
    const { areOpen: open, addresses, problems } = this.listeners;
    return {
      ...{ type: 'network', open, port: this.options.port, addresses, problems, reached: this.reached },
      guests: this.guests.map((guest) => ({
        ...guest,
        connected: present.has(guest.token),
        turnedAway: this.turnedAway.get(guest.token),
      })),
      pairings: this.pairing.waiting,
    };
  }

  /** Stores when the network was last open, for `resume`. */
  private note(open: boolean): null | Refusal {
    const { session } = this;
    return session.write(() => session.store.settings.set('networkOpenAt', open ? Date.now() : undefined));
  }

  private keepNoting(): void {
    let notedAt = Date.now();
    this.timer = setInterval(() => {
      // The laptop has slept, and may have woken somewhere else.
      const hasLapsed = Date.now() - notedAt > staysOpenFor;
      this.session.faults.safely(() => (hasLapsed ? this.setOpen(false) : this.note(true)));
      notedAt = Date.now();
    }, noteEvery);
  }
}
