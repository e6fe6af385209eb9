import type { Match } from '../match/match';
import type { SessionListener, Session, Screen } from '../session/session';

interface Held {
  game: string;
  by: Set<Screen>;
  /** Whether each was running. What the umpire had paused stays paused. */
  bots: boolean;
  clock: boolean;
}

/**
 * Pauses the bots and the clock while a Console hides their game. It ends with that connection, since a page that is
 * closed or has crashed may say nothing.
 */
export class Hold implements SessionListener {
  private held: Held | null = null;

  constructor(private readonly room: Session) {}

  begin(screen: Screen, match: Match): void {
    const { autoplay, timekeeper } = this.room;
    if (!this.held) {
      const bots = match.hasBots && autoplay.pace !== 'paused';
      const clock = timekeeper.reading?.running === true;
      this.held = { game: match.id, by: new Set(), bots, clock };
      if (bots) autoplay.setPace('paused');
      if (clock) timekeeper.setPaused(true);
    }
    this.held.by.add(screen);
  }

  changed(): void {
    if (this.held?.game === this.room.match?.id) return;
    if (this.held?.bots) this.room.autoplay.forgetPace();
    this.held = null;
  }

  dismiss(screen: Screen): void {
    const { held, room } = this;
    if (!held?.by.delete(screen) || held.by.size > 0) return;
    this.held = null;
    if (held.clock) room.timekeeper.setPaused(false);
    if (held.bots) room.autoplay.setPace('playing');
  }
}
