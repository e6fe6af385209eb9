/** All times are in milliseconds. */
export const timing = {
  /** Answers closer together than this are running ahead of the show. */
  hurried: 350,
  /** Once a person has played on, a moment stays only until it has had so long. */
  leastShown: 1400,
};

export interface Staged<M> {
  moment: M;
  since: number;
  /** A still picture costs the next key nothing. */
  still: boolean;
}

/**
 * Decides what is on the stage. Moments never queue: a new one replaces the last, so the show cannot fall behind the
 * cards. While someone is typing quickly it shows still pictures, and it plays a moment once they pause.
 */
export class Stage<M extends { lasts: number }> {
  private staged: Staged<M> | null = null;
  private inTheWings: M | null = null;
  private answeredAt = -Infinity;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (staged: Staged<M> | null) => void) {}

  /** Play has gone on. */
  follow(moment: M | undefined, byPerson: boolean): void {
    const now = performance.now();
    const isHurried = byPerson && now - this.answeredAt < timing.hurried;
    if (byPerson) this.answeredAt = now;

    if (moment && isHurried) {
      this.clear();
      this.inTheWings = moment;
      this.after(timing.hurried, () => this.put(moment, false, moment.lasts));
    } else if (moment) this.put(moment, false, moment.lasts);
    else if (byPerson && this.inTheWings) this.put(this.inTheWings, true, timing.leastShown);
    else if (byPerson && this.staged) {
      const { since, moment: playing, still } = this.staged;
      if (isHurried && !still) this.show((this.staged = { ...this.staged, still: true }));
      this.after(since + Math.min(timing.leastShown, playing.lasts) - now, () => this.clear());
    }
  }

  clear(): void {
    clearTimeout(this.timer);
    this.inTheWings = null;
    this.show((this.staged = null));
  }

  private put(moment: M, still: boolean, lasts: number): void {
    this.inTheWings = null;
    this.show((this.staged = { moment, since: performance.now(), still }));
    this.after(lasts, () => this.clear());
  }

  private after(wait: number, then: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(then, wait);
  }
}
