import { causeOf } from '../db/problems';
import type { Store } from '../db/store';
import type { Pass } from '../db/tokens';
import type { Viewer } from '../engine/game';
import { isRefusal, type Refusal, refuse } from '../engine/refusal';
import type { HostMessage } from '../protocol/messages';
import type { Catalogue } from './catalogue';
import { type Change, Match } from './match/match';
import { linesOf, logPage, snapshotOf } from './match/showing';
import type { Shell } from './shell';

/** A connected page. */
export interface Screen {
  token: string;
  pass: Pass;
  send(message: HostMessage): void;
  /** Ends the connection for good. */
  turnAway(reason: string): void;
}

export interface RoomOptions {
  catalogue: Catalogue;
  shell?: Shell;
  /** Milliseconds before each answer of a bot, so that its turn can be followed. */
  pace: number;
}

/** The one open game, and the screens that watch it. */
export class Room {
  readonly screens = new Set<Screen>();
  match: Match | null = null;
  private writeFailure: string | null = null;
  private botTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly store: Store,
    readonly options: RoomOptions,
  ) {
    const { openGame } = store.settings.all();
    const match = openGame ? Match.open(store, options.catalogue, openGame) : null;
    if (!isRefusal(match)) this.match = match;
  }

  admit(screen: Screen): void {
    this.screens.add(screen);
    this.sendStatus([screen]);
    this.sendGame(screen);
    this.stir();
  }

  dismiss(screen: Screen): void {
    this.screens.delete(screen);
    this.stir();
  }

  /** Puts a game on the screens, or none. */
  present(match: Match | null): void {
    this.store.settings.set('openGame', match?.id);
    this.match = match;
    this.announce('rewritten');
  }

  /** Tells every screen of a change that the disk already has. */
  announce(change: Change): void {
    const { match } = this;
    for (const screen of this.screens) {
      const viewer = this.viewerOf(screen);
      if (change === 'rewritten') this.sendGame(screen);
      else if (match && viewer) {
        screen.send({
          type: 'step',
          snapshot: snapshotOf(match, viewer),
          lines: linesOf(match, viewer, change.after),
        });
      }
    }
    this.noteWrite(null);
    clearTimeout(this.botTimer);
    this.botTimer = undefined;
    this.stir();
  }

  /** Null when the open game is none of this screen's business. */
  viewerOf({ pass }: Screen): Viewer | null {
    if (!this.match) return null;
    if (pass.role === 'seat') return pass.game === this.match.id ? { seats: [pass.seat] } : null;
    if (pass.role === 'table') return { seats: [] };
    const seats = this.match.referee.seats(this.match.position.state);
    return { seats: seats.flatMap(({ player }, seat) => (player === 'person' ? [seat] : [])) };
  }

  /** A failed write, or a bug in the rules, refuses that one thing and leaves the game as it was. */
  explain(error: unknown): Refusal {
    const cause = causeOf(error);
    if (cause) {
      this.noteWrite(cause);
      return refuse(`That could not be saved, because ${cause}. Nothing has changed.`);
    }
    console.error(error);
    return refuse('Turncard has a fault, and could not do that. The game is as it was.');
  }

  sendStatus(screens: Iterable<Screen> = this.screens): void {
    const damage = this.store.settings.all().damaged ?? null;
    const status = { writeFailure: this.writeFailure, backupFailure: this.store.backupFailure, damage };
    for (const screen of screens) if (screen.pass.role === 'console') screen.send({ type: 'status', status });
  }

  close(): void {
    this.screens.clear();
    this.stir();
  }

  private sendGame(screen: Screen): void {
    const { match } = this;
    const viewer = this.viewerOf(screen);
    if (!match || !viewer) return screen.send({ type: 'closed' });
    const name = this.store.games.find(match.id)?.name ?? '';
    screen.send({
      type: 'game',
      game: { id: match.id, name, kind: match.title.game.id, scenery: match.referee.scenery },
      snapshot: snapshotOf(match, viewer),
      lines: linesOf(match, viewer, 0, match.head, logPage),
    });
  }

  private noteWrite(failure: string | null): void {
    if (failure === this.writeFailure) return;
    this.writeFailure = failure;
    this.sendStatus();
  }

  /** Bots play only while someone is there to see it. */
  private stir(wait = this.options.pace): void {
    const match = this.screens.size > 0 ? this.match : null;
    const state = match?.position.state;
    this.options.shell?.keepAwake(match?.referee.outcome(state) === null);
    const question = match?.loop.unattended(state);
    if (!match || !question) {
      clearTimeout(this.botTimer);
      this.botTimer = undefined;
      return;
    }
    const atOnce = question.type === 'chance' && question.atOnce && !this.writeFailure;
    this.botTimer ??= setTimeout(() => this.playBot(match), atOnce ? 0 : wait);
  }

  private playBot(match: Match): void {
    this.botTimer = undefined;
    let change: Change | Refusal | null;
    try {
      change = match.playUnattended();
    } catch (error) {
      change = this.explain(error);
    }
    if (!isRefusal(change)) return change ? this.announce(change) : undefined;
    for (const screen of this.screens) {
      if (screen.pass.role === 'console') screen.send({ type: 'refusal', id: null, reason: change.refused });
    }
    // The disk may have room again. After any other failure the umpire can take the seat.
    if (this.writeFailure) this.stir(3000);
  }
}
