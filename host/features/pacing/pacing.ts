import type { Match } from '../../match/match';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import { type Handlers, inGame } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import type { Autoplay } from './autoplay';
import type { Timekeeper } from './timekeeper';

/** Runs the bots while any client is there to see them play, and the clock while a Console is. */
export class Pacing implements SessionListener {
  private isSuspended = false;
  /**
   * The Consoles that hide their game, and so hold its bots and its clock. `bots` and `clock` say whether each was
   * running, because what the umpire had paused stays paused.
   */
  private hold: { game: string; by: Set<Client>; bots: boolean; clock: boolean } | null = null;

  constructor(
    private readonly session: SessionWith<'match' | 'clients' | 'faults'>,
    private readonly autoplay: Autoplay,
    private readonly timekeeper: Timekeeper,
    private readonly keepAwake: (on: boolean) => void,
  ) {}

  get handlers(): Handlers<'pause' | 'pace' | 'hold'> {
    const { session, autoplay, timekeeper } = this;
    return {
      pause: inGame(session, (_, { paused }) => (timekeeper.setPaused(paused) ? null : refuse('noClock'))),
      pace: inGame(session, (_, { pace }) => autoplay.setPace(pace)),
      hold: inGame(session, (match, { held }, client) =>
        held ? this.beginHold(client, match) : this.endHold(client),
      ),
    };
  }

  admit(client: Client): void {
    const { pace } = this.autoplay;
    if (pace !== 'playing') client.send({ type: 'pace', pace });
    if (this.timekeeper.reading) this.timekeeper.tell([client]);
    this.updateTimers();
  }

  /** A hold ends with its connection, since a page that is closed or has crashed may say nothing. */
  dismiss(client: Client): void {
    this.endHold(client);
    this.updateTimers();
  }

  committed({ change, hasSwitched }: Commit): void {
    if (this.hold && this.hold.game !== this.session.match?.id) {
      if (this.hold.bots) this.autoplay.forgetPace();
      this.hold = null;
    }
    this.updateTimers(change !== null && !hasSwitched);
  }

  close(): void {
    this.updateTimers();
  }

  /** For while the screens show a replay in place of the open game. They are kept awake meanwhile. */
  suspend(isSuspended: boolean): void {
    this.isSuspended = isSuspended;
    this.updateTimers();
  }

  private beginHold(client: Client, match: Match): void {
    if (!this.hold) {
      const bots = match.hasBots && this.autoplay.pace !== 'paused';
      const clock = this.timekeeper.reading?.running === true;
      this.hold = { game: match.id, by: new Set(), bots, clock };
      if (bots) this.autoplay.setPace('paused');
      if (clock) this.timekeeper.setPaused(true);
    }
    this.hold.by.add(client);
  }

  private endHold(client: Client): void {
    const { hold } = this;
    if (!hold?.by.delete(client) || hold.by.size > 0) return;
    this.hold = null;
    if (hold.clock) this.timekeeper.setPaused(false);
    if (hold.bots) this.autoplay.setPace('playing');
  }

  private updateTimers(hasPlayed = false): void {
    const { clients, faults } = this.session;
    const match = clients.size > 0 && !this.isSuspended ? this.session.match : null;
    try {
      this.timekeeper.follow(clients.withRole('console').length > 0 ? match : null, hasPlayed);
      this.keepAwake(match?.isOver === false || this.isSuspended);
      this.autoplay.follow(match);
    } catch (error) {
      faults.warn(faults.explain(error));
    }
  }
}
