import type { Match } from '../../match/match';
import type { Client } from '../../session/clients';
import { type Handlers, inGame } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import type { Pacing } from './pacing';

/**
 * Pauses the bots and the clock while a Console hides their game. It ends with that connection, since a page that is
 * closed or has crashed may say nothing.
 */
export class Hold implements SessionListener {
  /** `bots` and `clock` say whether each was running. What the umpire had paused stays paused. */
  private held: { game: string; by: Set<Client>; bots: boolean; clock: boolean } | null = null;

  constructor(
    private readonly session: SessionWith<'match'>,
    private readonly pacing: Pick<Pacing, 'autoplay' | 'timekeeper'>,
  ) {}

  get handlers(): Handlers<'hold'> {
    return {
      hold: inGame(this.session, (match, { held }, client) =>
        held ? this.begin(client, match) : this.dismiss(client),
      ),
    };
  }

  committed(): void {
    if (this.held?.game === this.session.match?.id) return;
    if (this.held?.bots) this.pacing.autoplay.forgetPace();
    this.held = null;
  }

  dismiss(client: Client): void {
    const { held, pacing } = this;
    if (!held?.by.delete(client) || held.by.size > 0) return;
    this.held = null;
    if (held.clock) pacing.timekeeper.setPaused(false);
    if (held.bots) pacing.autoplay.setPace('playing');
  }

  private begin(client: Client, match: Match): void {
    const { autoplay, timekeeper } = this.pacing;
    if (!this.held) {
      const bots = match.hasBots && autoplay.pace !== 'paused';
      const clock = timekeeper.reading?.running === true;
      this.held = { game: match.id, by: new Set(), bots, clock };
      if (bots) autoplay.setPace('paused');
      if (clock) timekeeper.setPaused(true);
    }
    this.held.by.add(client);
  }
}
