import type { Clocks } from '../../../db/clocks';
import type { Clock } from '../../../engine/game';
import type { ClockReading } from '../../../protocol/messages';
import type { Match } from '../../match/match';

/** A crash gives back at most this many milliseconds. */
const saveEvery = 5000;

interface Listener {
  changed(): void;
  ranOut(command: unknown): void;
  failed(error: unknown): void;
}

/** Runs the open game's clock, so that the rules never need to know the time. */
export class Timekeeper {
  private current: { game: string; clock: Clock; elapsed: number } | null = null;
  private runningSince: number | null = null;
  /** After the game was closed, the clock waits for play to go on. The umpire's pause waits for the umpire. */
  private paused: 'until-play' | 'by-umpire' | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly clocks: Clocks,
    private readonly listener: Listener,
  ) {}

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
      this.current = match &&
        clock && { game: match.id, clock, elapsed: this.clocks.elapsed(match.id, clock.name) };
      this.paused = this.current?.elapsed ? 'until-play' : null;
      this.listener.changed();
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

  private run(): void {
    const wanted = this.current !== null && !this.current.clock.stopped && !this.paused;
    if (wanted === (this.runningSince !== null)) return;
    if (wanted) this.start();
    else this.stop();
    this.listener.changed();
  }

  private start(): void {
    this.runningSince = performance.now();
    this.timer = setTimeout(() => this.tick(), Math.min(saveEvery, this.reading?.left ?? 0));
  }

  private tick(): void {
    this.stop();
    if (this.reading?.left === 0) this.listener.ranOut(this.current?.clock.command);
    else this.start();
  }

  private stop(): void {
    clearTimeout(this.timer);
    if (!this.current || this.runningSince === null) return;
    const { game, clock } = this.current;
    this.current.elapsed += performance.now() - this.runningSince;
    this.runningSince = null;
    try {
      this.clocks.set(game, clock.name, this.current.elapsed);
    } catch (error) {
      this.listener.failed(error);
    }
  }
}
