import { isRefusal } from '../../../engine/refusal';
import type { Match } from '../../match/match';
import type { Client } from '../../session/clients';
import { type Handlers, inGame, maySee } from '../../session/handlers';
import type { Commit, SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { Autoplay } from './autoplay';
import { Timekeeper } from './timekeeper';
import { refuse } from '../../refusals';

interface PacingOptions {
  botThread: Thread;
  /** Milliseconds before an ordinary answer of a bot, so that its turn can be followed. */
  pause(): number;
  keepAwake(on: boolean): void;
}

/** Runs the bots while any client is there to see them play, and the clock while a Console is. */
export class Pacing implements SessionListener {
  readonly autoplay: Autoplay;
  readonly timekeeper: Timekeeper;
  private isSuspended = false;

  constructor(
    private readonly session: SessionWith<'store' | 'match' | 'change' | 'clients' | 'faults'>,
    private readonly options: PacingOptions,
  ) {
    const { clients, faults, store } = session;
    this.autoplay = new Autoplay(options.botThread, {
      pause: () => options.pause() * (session.match?.isMomentous ? 2.5 : 1),
      play: (match, decided) => faults.safely(() => this.playUnattended(match, decided)),
      failed(error) {
        faults.record(error);
        faults.warn(refuse('fault', 'bot'));
      },
      paceChanged: (pace) => clients.tell({ type: 'pace', pace }, 'console'),
    });
    this.timekeeper = new Timekeeper(store.clocks, {
      changed: () => clients.forEach((client) => this.sendClock(client)),
      ranOut: (command) => session.change(() => session.match?.command('umpire', command, 'clock') ?? null),
      failed: (error) => faults.explain(error),
    });
  }

  get handlers(): Handlers<'pause' | 'pace'> {
    return {
      pause: inGame(this.session, (_, { paused }) =>
        this.timekeeper.setPaused(paused) ? null : refuse('noClock'),
      ),
      pace: inGame(this.session, (_, { pace }) => this.autoplay.setPace(pace)),
    };
  }

  admit(client: Client): void {
    const { pace } = this.autoplay;
    if (pace !== 'playing') client.send({ type: 'pace', pace });
    if (this.timekeeper.reading) this.sendClock(client);
    this.updateTimers();
  }

  dismiss(): void {
    this.updateTimers();
  }

  committed({ change, hasSwitched }: Commit): void {
    this.updateTimers({ played: change !== null && !hasSwitched });
  }

  close(): void {
    this.updateTimers();
  }

  /** For while the screens show something else in place of the open game. They are kept awake meanwhile. */
  suspend(isSuspended: boolean): void {
    this.isSuspended = isSuspended;
    this.updateTimers();
  }

  private sendClock(client: Client): void {
    const { match } = this.session;
    client.send({ type: 'clock', clock: match && maySee(client, match) ? this.timekeeper.reading : null });
  }

  private updateTimers({ wait, played = false }: { wait?: number; played?: boolean } = {}): void {
    const { clients, faults } = this.session;
    const match = clients.size > 0 && !this.isSuspended ? this.session.match : null;
    try {
      this.timekeeper.follow(clients.withRole('console').length > 0 ? match : null, played);
      this.options.keepAwake(match?.isOver === false || this.isSuspended);
      this.autoplay.follow(match, wait);
    } catch (error) {
      faults.warn(faults.explain(error));
    }
  }

  private playUnattended(match: Match, decided?: { answer: unknown }): void {
    const { faults } = this.session;
    const refusal = this.session.change(() => {
      const played = match.playUnattended(decided);
      // That is a bug, and the rules' reason could tell what the bot holds.
      if (decided && isRefusal(played)) throw new Error("The rules refused a bot's answer");
      return played;
    });
    if (!refusal) return;
    faults.warn(decided && refusal.code === 'fault' ? refuse('fault', 'bot') : refusal);
    // The disk may have room again. After any other failure the umpire can take the seat.
    if (faults.writeFailure) this.updateTimers({ wait: 3000 });
  }
}
