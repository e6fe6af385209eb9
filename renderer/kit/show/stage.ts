/** All times are in milliseconds. */
export const timing = {
  /** Answers closer together than this are running ahead of the show. */
  hurried: 350,
  /** Once a person has played on, a moment stays, or waits for a pause, only so long. */
  leastShown: 1400,
};

interface Waiting<M> {
  moment: M;
  since: number;
}

export interface Staged<M> extends Waiting<M> {
  /** Its animation is stopped, so that it cannot delay the next key. */
  still: boolean;
}

/**
 * Decides what is on the stage. Moments never queue: a new one replaces the last, so the show cannot fall behind the
 * cards. While someone is typing quickly it puts nothing up, and it plays the latest moment once they pause.
 */
export class Stage<M extends { lasts: number }> {
  private staged: Staged<M> | null = null;
  private held: Waiting<M> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (staged: Staged<M> | null) => void) {}

  /** Called for each step of play, with the moment that the step brought, if any. */
  follow(moment: M | undefined, { byPerson, hurried }: { byPerson: boolean; hurried: boolean }): void {
    const now = performance.now();
    if (moment && hurried) this.hold({ moment, since: now });
    else if (moment) this.put(moment);
    else if (byPerson && this.held) this.hold(this.held);
    else if (byPerson && this.staged) {
      const { since, moment: playing, still } = this.staged;
      if (hurried && !still) this.show((this.staged = { ...this.staged, still: true }));
      this.after(since + Math.min(timing.leastShown, playing.lasts) - now, () => this.clear());
    }
  }

  clear(): void {
    clearTimeout(this.timer);
    this.held = null;
    this.show((this.staged = null));
  }

  /** Holds a moment back until the typing pauses, and drops it if that takes too long. */
  private hold(waiting: Waiting<M>): void {
    this.clear();
    if (performance.now() - waiting.since > timing.leastShown) return;
    this.held = waiting;
    this.after(timing.hurried, () => this.put(waiting.moment));
  }

  private put(moment: M): void {
    this.held = null;
    this.show((this.staged = { moment, since: performance.now(), still: false }));
    this.after(moment.lasts, () => this.clear());
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }
}
