import type { Question } from '../../../engine/game';
import type { Pace } from '../../../protocol/messages';
import type { Match } from '../../match/match';
import { Cancelled, type Thread } from '../../workers/thread';

interface Listener {
  /** Milliseconds before an answer, so that a bot's turn can be followed. */
  pause(): number;
  /** `decided` is what a bot answered. It is absent when the dealer has only to deal. */
  play(match: Match, decided?: { answer: unknown }): void;
  failed(error: unknown): void;
  paceChanged(pace: Pace): void;
}

/** Has the bots and the dealer answer their questions, one at a time. A bot thinks while its pause runs. */
export class Autoplay {
  pace: Pace = 'playing';
  private match: Match | null = null;
  /** The game that the pace was set for. A pause outlasts a reload, or a visit to the home screen. */
  private paced: string | undefined;
  /** The answer that is on its way, and the revision of the game that it is for. */
  private due: { revision: number; timer?: NodeJS.Timeout; waited: boolean; go(): void } | null = null;

  constructor(
    private readonly thread: Thread,
    private readonly listener: Listener,
  ) {}

  /** Keeps up with the game that is being watched, or with there being none. `wait` replaces the usual pause. */
  follow(match: Match | null, wait?: number): void {
    if (match !== this.match || match?.revision !== this.due?.revision) this.drop();
    const question = match?.loop.unattended(match.position.state);
    const isAnother = match !== null && match.id !== this.paced;
    this.match = match;
    this.paced = match?.id ?? this.paced;
    if (isAnother || (this.pace === 'skipping' && !question)) this.change('playing');
    if (match && question && !this.due) this.prepare(match, question, wait);
  }

  /** Skipping lasts until a person is asked, or the game is over. */
  setPace(pace: Pace): void {
    this.change(pace);
    // This also has a bot that failed try again.
    this.follow(this.match);
    this.due?.go();
  }

  /** The next game to be followed starts at the usual pace, even if it is the last one again. */
  forgetPace(): void {
    this.paced = undefined;
  }

  private change(pace: Pace): void {
    if (pace === this.pace) return;
    this.pace = pace;
    this.listener.paceChanged(pace);
  }

  private drop(): void {
    clearTimeout(this.due?.timer);
    this.due = null;
  }

  private prepare(match: Match, question: Question, wait?: number): void {
    const thought = match.loop.botRequestFor(match.position.state, question);
    const atOnce = question.type === 'chance' && question.atOnce === true;
    let decided: { answer: unknown } | undefined;
    const due: Autoplay['due'] = {
      revision: match.revision,
      waited: false,
      go: () => {
        const held =
          this.pace === 'paused' ? !atOnce : (this.pace === 'playing' || wait !== undefined) && !due?.waited;
        if (this.due !== due || held || (thought && !decided)) return;
        this.drop();
        this.listener.play(match, decided);
      },
    };
    this.due = due;
    due.timer = setTimeout(
      () => {
        due.waited = true;
        due.go();
      },
      wait ?? (atOnce || this.pace === 'skipping' ? 0 : this.listener.pause()),
    );
    if (!thought) return;
    this.thread.run({ task: 'decide', game: match.title.game.id, about: match.id, thought }).then(
      (result) => {
        decided = result;
        due.go();
      },
      (error: unknown) => {
        if (this.due !== due || error instanceof Cancelled) return;
        this.drop();
        this.listener.failed(error);
      },
    );
  }
}
