import type { Clock } from '../../../engine/game';
import type { ClockReading } from '../../../protocol/messages';
import type { Match } from '../../match/match';
import type { Client } from '../../session/clients';
import { maySee } from '../../session/handlers';
import type { SessionWith } from '../../session/session';

/** How often the time is stored, in milliseconds. A crash gives the players at most that much back. */
const saveEvery = 5000;

/** Runs the open game's clock, so that the rules never need to know the time. */
export class Timekeeper {
  private current: { game: string; clock: Clock; elapsed: number } | null = null;
  private runningSince: number | null = null;
  /** In a game that has been opened again, the clock waits for play to go on. Only the umpire ends the umpire's pause. */
  private paused: 'until-play' | 'by-umpire' | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly session: SessionWith<'store' | 'match' | 'change' | 'clients' | 'faults'>) {}

  get reading(): ClockReading | null {
    if (!this.current) return null;
    const lately = this.runningSince === null ? 0 : performance.now() - this.runningSince;
    const { clock, elapsed } = this.current;
    return { left: Math.max(0, clock.length - elapsed - lately), running: this.runningSince !== null };
  }

  /** Keeps up with the game that an umpire has open, or with there being none. */
  follow(match: Match | null, played: boolean): void {
    const clock = match?.referee.clock?.(match.position.state) ?? null;
    const was = this.current;
    if (match && clock && was?.game === match.id && was.clock.name === clock.name) was.clock = clock;
    else if (was || clock) {
      this.stop();
      this.current = match && clock && { game: match.id, clock, elapsed: this.elapsedOn(match, clock) };
      this.paused = this.current?.elapsed ? 'until-play' : null;
      this.tell();
    }
    if (played && this.paused === 'until-play') this.paused = null;
    this.run();
  }

  /** False if there is no clock. */
  setPaused(paused: boolean): boolean {
    this.paused = paused ? 'by-umpire' : null;
    this.run();
    return this.current !== null;
  }

  tell(clients: Iterable<Client> = this.session.clients): void {
    const { match } = this.session;
    for (const client of clients)
      client.send({ type: 'clock', clock: match && maySee(client, match) ? this.reading : null });
  }

  private elapsedOn(match: Match, { name, isBrief }: Clock): number {
    return isBrief ? 0 : this.session.store.clocks.elapsed(match.id, name);
  }

  private run(): void {
    const wanted = this.current !== null && !this.current.clock.stopped && !this.paused;
    if (wanted === (this.runningSince !== null)) return;
    if (wanted) this.start();
    else this.stop();
    this.tell();
  }

  private start(): void {
    this.runningSince = performance.now();
    this.timer = setTimeout(() => this.tick(), Math.min(saveEvery, this.reading?.left ?? 0));
  }

  private tick(): void {
    this.stop();
    if (this.reading?.left !== 0) return this.start();
    const { session, current } = this;
    session.change(() => session.match?.command('umpire', current?.clock.command, 'clock') ?? null);
  }

  private stop(): void {
    clearTimeout(this.timer);
    if (!this.current || this.runningSince === null) return;
    const { game, clock } = this.current;
    this.current.elapsed += performance.now() - this.runningSince;
    this.runningSince = null;
    if (clock.isBrief) return;
    try {
      this.session.store.clocks.set(game, clock.name, this.current.elapsed);
    } catch (error) {
      this.session.faults.explain(error);
    }
  }
}
