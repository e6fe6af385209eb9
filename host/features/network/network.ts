import type { GuestRow } from '../../../db/tokens';
import type { Refusal } from '../../../engine/refusal';
import type { NetworkBulletin } from '../../../protocol/network';
import type { Session, Screen } from '../../session/session';
import { Doors, type DoorsOptions } from './doors';
import { Knocks } from './knocks';

/** A restart in the same evening lets the phones back in. Next week, on some other network, it is shut again. */
const staysOpenFor = 6 * 60 * 60_000;
const noteEvery = 60_000;

/** Whether the local network is let in, and who has come from it. */
export class Network {
  readonly doors: Doors;
  readonly knocks = new Knocks();
  /** By a seat's token, the last device that came too late for it. */
  private readonly turnedAway = new Map<string, string>();
  private reached = false;
  private lastTold = '';
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly room: Session,
    private readonly options: DoorsOptions,
  ) {
    // Each of their reviews is also when a code that has run out leaves the Console.
    this.doors = new Doors(options, () => room.safely(() => this.report()));
  }

  /** While the network is shut there are none, and every seat is back at the Console. */
  get guests(): GuestRow[] {
    const { store, match } = this.room;
    return this.doors.areOpen ? store.tokens.guests(match?.id ?? null) : [];
  }

  /** At the start: `asked` opens it for this run alone. */
  async resume(asked: boolean): Promise<void> {
    const since = Date.now() - (this.room.store.settings.all().networkOpenAt ?? 0);
    const wasOpen = Math.abs(since) < staysOpenFor;
    if (wasOpen) this.keepNoting();
    await this.doors.setOpen(asked || wasOpen);
  }

  async setOpen(open: boolean): Promise<null | Refusal> {
    const refusal = this.note(open);
    // Shutting it must work even on a full disk.
    if (refusal && open) return refusal;
    clearInterval(this.timer);
    if (open) this.keepNoting();
    this.knocks.clear();
    this.reached &&= open;
    const settled = this.doors.setOpen(open);
    this.report();
    this.room.showUmpireAgain();
    await settled;
    this.report();
    return refusal;
  }

  /** Something has come in by one of the doors. */
  visited(): void {
    if (this.reached) return;
    this.reached = true;
    this.report();
  }

  noteTurnedAway(token: string, device: string): void {
    this.turnedAway.set(token, device);
    this.report();
  }

  admit(screen: Screen): void {
    if (screen.pass.role === 'console') screen.send(this.bulletin());
    this.report(screen);
  }

  /** Tells the Consoles, if anything is new. */
  report(except?: Screen): void {
    const bulletin = this.bulletin();
    const text = JSON.stringify(bulletin);
    if (text === this.lastTold) return;
    this.lastTold = text;
    this.room.tellUmpire(
      bulletin,
      [...this.room.screens].filter((screen) => screen !== except),
    );
  }

  close(): Promise<void> {
    clearInterval(this.timer);
    return this.doors.setOpen(false);
  }

  private bulletin(): NetworkBulletin {
    const present = new Set([...this.room.screens].map(({ token }) => token));
    const { areOpen: open, addresses, problems } = this.doors;
    return {
      ...{ type: 'network', open, port: this.options.port, addresses, problems, reached: this.reached },
      guests: this.guests.map((guest) => ({
        ...guest,
        connected: present.has(guest.token),
        turnedAway: this.turnedAway.get(guest.token),
      })),
      knocks: this.knocks.waiting,
    };
  }

  private note(open: boolean): null | Refusal {
    return this.room.write(() =>
      this.room.store.settings.set('networkOpenAt', open ? Date.now() : undefined),
    );
  }

  private keepNoting(): void {
    let notedAt = Date.now();
    this.timer = setInterval(() => {
      // The laptop has slept, and may have woken somewhere else.
      const hasLapsed = Date.now() - notedAt > staysOpenFor;
      this.room.safely(() => (hasLapsed ? this.setOpen(false) : this.note(true)));
      notedAt = Date.now();
    }, noteEvery);
  }
}
