import { inspect } from 'node:util';
import { causeOf, isDamage, remedyFor } from '../../db/problems';
import type { Store } from '../../db/store';
import type { Pass } from '../../db/tokens';
import type { Viewer } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Damage, HostMessage } from '../../protocol/messages';
import { type Preferences, preferencesSchema, usualPreferences } from '../../protocol/preferences';
import { mostOfError } from '../../protocol/problems';
import { Autoplay } from './autoplay';
import { playGuidesPart } from '../features/guide/own-part';
import { Projector } from '../features/replay/replay-session';
import { Hold } from '../features/hold';
import { BackupKeeper } from '../features/backups/backup-keeper';
import { turnAwayStrays } from '../features/bin/strays';
import { type Change, Match } from '../match/match';
import { faceDownIn } from '../match/showing';
import { recordBest } from '../match/verdict';
import type { DoorsOptions } from '../features/network/doors';
import { Network } from '../features/network/network';
import { reviewPasses, viewerOf } from '../features/network/seating';
import { newsOf, wholePicture } from './updates';
import { ProblemLog } from '../features/problems/log';
import type { Shell } from '../shell';
import { Director } from '../features/displays/direction';
import { DisplayDesk } from '../features/displays/displays';
import { Timekeeper } from './timekeeper';
import { type WorkerLimits, Thread, type Workshop } from '../workers/thread';

/** A connected page. */
export interface Screen {
  token: string;
  pass: Pass;
  /** The question of a phone's seat that this Console is answering in its place. */
  standsIn?: { game: string; asking: number };
  send(message: HostMessage): void;
  /** Ends the connection for good. */
  turnAway(reason: string): void;
}

/** A part of the host that follows the screens for something besides the game. */
export interface SessionListener {
  admit?(screen: Screen): void;
  dismiss?(screen: Screen): void;
  /** After play has gone on, or another game has been opened. */
  changed?(): void;
  close?(): void;
}

export interface SessionOptions extends Workshop {
  shell?: Shell;
  /** Milliseconds before each answer of a bot, so that its turn can be followed. */
  pace: number;
  /** Milliseconds after which a bot is taken to be stuck. */
  patience?: number;
  tableUrl(): string;
  doors: DoorsOptions;
}

const usualPatience = 30_000;

const fault = refuse('fault', 'request');
const botsFault = refuse('fault', 'bot');

/** The one open game, and the screens that watch it. */
export class Session {
  readonly screens = new Set<Screen>();
  readonly timekeeper: Timekeeper;
  readonly autoplay: Autoplay;
  readonly backups = new BackupKeeper(this);
  readonly projector = new Projector(this, () => this.stir());
  readonly hold = new Hold(this);
  readonly network: Network;
  readonly displays: DisplayDesk;
  readonly director: Director;
  /** Where the bots think. */
  readonly thread: Thread;
  /** For one answer or hint, so that a bot which never returns holds up no other. */
  readonly thinking: WorkerLimits;
  /** For long work, such as a whole game among bots, which no bot should wait behind. */
  readonly errands: Thread;
  readonly log: ProblemLog;
  match: Match | null = null;
  preferences: Preferences;
  /** The last simulation that a screen asked for. */
  trial: { screen: Screen; stop: AbortController } | null = null;
  /** Kept here, so that the warning of a failing disk needs nothing from that disk. */
  damage: Damage | null;
  private writeFailure: string | null = null;

  constructor(
    readonly store: Store,
    readonly options: SessionOptions,
  ) {
    const { openGame, damaged = null, preferences } = store.settings.all();
    this.preferences =
      preferencesSchema.safeParse({ ...usualPreferences, ...preferences }).data ?? usualPreferences;
    this.log = new ProblemLog(store.folder);
    this.thread = new Thread(options);
    this.thinking = {
      heapMegabytes: 256,
      youngMegabytes: 6,
      seconds: (options.patience ?? usualPatience) / 1000,
    };
    this.errands = new Thread(options);
    this.autoplay = new Autoplay(this.thread, this.thinking, {
      pause: () => (options.pace * (this.match?.isMomentous ? 2.5 : 1)) / this.preferences.botSpeed,
      play: (match, decided) => this.safely(() => this.playBot(match, decided)),
      failed: (error) => {
        this.record(error);
        this.warn(botsFault);
      },
      paceChanged: () => this.tellUmpire({ type: 'pace', pace: this.autoplay.pace }),
    });
    this.damage = damaged;
    this.timekeeper = new Timekeeper(store.clocks, {
      changed: () => this.screens.forEach((screen) => this.sendClock(screen)),
      ranOut: (command) => this.change(() => this.match?.command('umpire', command, 'clock') ?? null),
      failed: (error) => this.explain(error),
    });
    const match = openGame ? Match.open(store, options.catalogue, openGame) : null;
    if (!isRefusal(match)) this.match = match;
    this.network = new Network(this, options.doors);
    this.displays = new DisplayDesk(this);
    this.director = new Director(this);
  }

  private get attendants(): SessionListener[] {
    return [this.displays, this.director, this.hold];
  }

  admit(screen: Screen): void {
    this.screens.add(screen);
    this.sendStatus([screen]);
    screen.send({ type: 'preferences', preferences: this.preferences });
    if (this.autoplay.pace !== 'playing') screen.send({ type: 'pace', pace: this.autoplay.pace });
    this.network.admit(screen);
    for (const attendant of this.attendants) attendant.admit?.(screen);
    screen.send(wholePicture(this, screen));
    this.projector.admit(screen);
    if (this.timekeeper.reading) this.sendClock(screen);
    this.stir();
  }

  dismiss(screen: Screen): void {
    if (!this.screens.delete(screen)) return;
    this.network.report();
    for (const attendant of this.attendants) attendant.dismiss?.(screen);
    this.projector.stop(screen);
    if (this.trial?.screen === screen) this.trial.stop.abort();
    this.stir();
  }

  /** Puts a game on the screens, or none. It belongs inside `change`. */
  present(match: Match | null): Change {
    this.store.settings.set('openGame', match?.id);
    this.match = match;
    return 'rewritten';
  }

  /**
   * Changes a game, or the list of games. `act` gives null for a change that no screen shows. What the screens are
   * to be told is worked out in the same transaction, so whatever throws, the game is as it was. A quiet change is
   * announced to nobody.
   */
  change(act: () => Change | Refusal | null, { isQuiet = false } = {}): null | Refusal {
    const { match } = this;
    const goBack = match?.checkpoint();
    const wasOver = match?.isOver;
    const passes = new Map([...this.screens].map((screen) => [screen, screen.pass]));
    let isStep = false;
    let news: [Screen, HostMessage][] | Refusal | null;
    try {
      news = this.store.atomically(() => {
        const wereFaceDown = match ? faceDownIn(match) : [];
        const change = act();
        if (change === null || isRefusal(change)) return change;
        isStep = change !== 'rewritten';
        if (this.match) playGuidesPart(this.match);
        if (change === 'rewritten') reviewPasses(this);
        if (this.match) recordBest(this.match, this.store.bests);
        return newsOf(this, change, wereFaceDown);
      });
    } catch (error) {
      goBack?.();
      for (const [screen, pass] of passes) screen.pass = pass;
      this.match = match;
      return this.explain(error, match?.tried);
    }
    if (isRefusal(news)) return news;
    if (match !== this.match) {
      turnAwayStrays(this);
      this.network.report();
    }
    for (const [screen, message] of news ?? []) screen.send(message);
    // It is stored by now, so no fault in what follows may be told as a refusal.
    if (news) for (const attendant of this.attendants) this.safely(() => attendant.changed?.());
    // Play has the first claim on the Table.
    if (news && this.match) this.projector.stop();
    this.noteWrite(null);
    this.stir({ played: news !== null && match === this.match });
    const hasEnded = match?.isOver && !wasOver;
    if (!isQuiet && (!isStep || hasEnded)) this.announce();
    if (hasEnded) void this.backups.take();
    return null;
  }

  /** Tells each Console that its lists may be out of date. `change` does so, for all but a step of play. */
  announce(): void {
    this.tellUmpire({ type: 'stored' });
  }

  /** Stores something that no screen shows. */
  write(work: () => void): null | Refusal {
    return this.change(() => {
      work();
      return null;
    });
  }

  prefer(changes: Partial<Preferences>): null | Refusal {
    const remembered = { ...this.preferences.remembered, ...changes.remembered };
    const preferences = { ...this.preferences, ...changes, remembered };
    const refusal = this.write(() => this.store.settings.set('preferences', preferences));
    if (refusal) return refusal;
    this.preferences = preferences;
    for (const screen of this.screens) screen.send({ type: 'preferences', preferences });
    return null;
  }

  /** Null when the open game is none of this screen's business. */
  viewerOf(screen: Screen): Viewer | null {
    return this.match && viewerOf(this, this.match, screen);
  }

  /** For when the Console may know more than it did, or less. */
  showUmpireAgain(): void {
    for (const screen of this.screens)
      if (screen.pass.role === 'console' && this.match) screen.send(wholePicture(this, screen));
  }

  /** A failed write, or a bug in the rules, refuses that one thing and leaves the game as it was. */
  explain(error: unknown, tried?: unknown): Refusal {
    this.record(error, tried);
    const cause = causeOf(error);
    if (!cause) return fault;
    this.noteWrite(cause);
    const advice = isDamage(error) ? ` ${remedyFor(error)}` : '';
    return refuse(`That could not be saved, because ${cause}. Nothing has changed.${advice}`);
  }

  /** Keeps an error for a problem report. A bug is printed too. */
  record(error: unknown, tried?: unknown): void {
    if (!causeOf(error)) console.error(error);
    const { match } = this;
    const game = match && {
      id: match.id,
      head: match.head,
      tried: JSON.stringify(tried)?.slice(0, mostOfError),
    };
    this.log.add('host', inspect(error), game ?? undefined);
  }

  /** For what a timer or a socket sets off, where a throw would end the host. */
  safely(work: () => unknown, failed?: () => void): void {
    const fail = (error: unknown) => {
      this.explain(error);
      failed?.();
    };
    try {
      const result = work();
      if (result instanceof Promise) result.catch(fail);
    } catch (error) {
      fail(error);
    }
  }

  sendStatus(screens: Iterable<Screen> = this.screens): void {
    const { writeFailure, damage } = this;
    const status = { writeFailure, backupFailure: this.store.backupFailure, damage };
    this.tellUmpire({ type: 'status', status }, screens);
  }

  async close(): Promise<void> {
    this.screens.clear();
    this.stir();
    this.trial?.stop.abort();
    for (const attendant of this.attendants) attendant.close?.();
    await Promise.all([
      this.network.close(),
      this.thread.close(),
      this.errands.close(),
      this.backups.close(),
    ]);
    this.log.save();
  }

  tellUmpire(message: HostMessage, screens: Iterable<Screen> = this.screens): void {
    for (const screen of screens) if (screen.pass.role === 'console') screen.send(message);
  }

  private warn(refusal: Refusal): void {
    this.tellUmpire({ type: 'refusal', id: null, ...refusal });
  }

  private noteWrite(failure: string | null): void {
    if (failure === this.writeFailure) return;
    this.writeFailure = failure;
    this.sendStatus();
  }

  private sendClock(screen: Screen): void {
    screen.send({ type: 'clock', clock: this.viewerOf(screen) && this.timekeeper.reading });
  }

  /** Bots play only while someone is there to see it, and the clock runs only while the umpire is. A replay holds both. */
  private stir({ wait, played = false }: { wait?: number; played?: boolean } = {}): void {
    const umpired = [...this.screens].some(({ pass }) => pass.role === 'console');
    const match = this.screens.size > 0 && !this.projector.isOn ? this.match : null;
    try {
      this.timekeeper.follow(umpired ? match : null, played);
      this.options.shell?.keepAwake(match?.isOver === false || this.projector.isOn);
      this.autoplay.follow(match, wait);
    } catch (error) {
      this.warn(this.explain(error));
    }
  }

  private playBot(match: Match, decided?: { answer: unknown }): void {
    const refusal = this.change(() => {
      const played = match.playUnattended(decided);
      // That is a bug, and the rules' reason could tell what the bot holds.
      if (decided && isRefusal(played)) throw new Error("The rules refused a bot's answer");
      return played;
    });
    if (!refusal) return;
    this.warn(decided && refusal === fault ? botsFault : refusal);
    // The disk may have room again. After any other failure the umpire can take the seat.
    if (this.writeFailure) this.stir({ wait: 3000 });
  }
}
