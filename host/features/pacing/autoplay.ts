import type { Question } from '../../../engine/game';
import { isRefusal } from '../../../engine/refusal';
import type { Pace } from '../../../protocol/messages';
import type { Match } from '../../match/match';
import { refuse } from '../../refusals';
import type { SessionWith } from '../../session/session';
import { Cancelled, type Thread } from '../../workers/thread';

/**
 * Has the bots and the dealer answer their questions, one at a time. A bot thinks while its pause runs, and questions
 * that are open together share one pause.
 */
export class Autoplay {
  pace: Pace = 'playing';
  private match: Match | null = null;
  /** The game that the pace was set for. A pause outlasts a reload, or a visit to the home screen. */
  private paced: string | undefined;
  /** The answer that is on its way, and the revision of the game that it is for. */
  private due: { revision: number; timer?: NodeJS.Timeout; waited: boolean; go(): void } | null = null;
  /** The latest pause: the numbers of the questions that were open when it began, and when it ends. */
  private shared: { match: Match; numbers: number[]; until: number } | null = null;

  constructor(
    private readonly session: SessionWith<'change' | 'clients' | 'faults'>,
    private readonly thread: Thread,
    /** Milliseconds before an ordinary answer, so that a bot's turn can be followed. */
    private readonly pause: () => number,
  ) {}

  /** Keeps up with the game that is being watched, or with there being none. `wait` replaces the usual pause. */
  follow(match: Match | null, wait?: number): void {
    if (match !== this.match || match?.revision !== this.due?.revision) this.drop();
    const question = match?.loop.unattended(match.position.state);
    const isAnother = match !== null && match.id !== this.paced;
    if (!match) this.shared = null;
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
    this.session.clients.tell({ type: 'pace', pace }, 'console');
  }

  private drop(): void {
    clearTimeout(this.due?.timer);
    this.due = null;
  }

  /** What is left of the pause for a question, in milliseconds. */
  private pauseFor(match: Match, { key }: Question): number {
    const open = match.openQuestions();
    const number = open.find(({ question }) => question.key === key)?.number ?? -1;
    if (this.shared?.match !== match || !this.shared.numbers.includes(number)) {
      const length = this.pause() * (match.needsLongPause ? 2.5 : 1);
      this.shared = { match, numbers: open.map((each) => each.number), until: performance.now() + length };
    }
    return Math.max(0, this.shared.until - performance.now());
  }

  private prepare(match: Match, question: Question, wait?: number): void {
    const request = match.loop.botRequestFor(match.position.state, question);
    const atOnce = question.type === 'chance' && question.atOnce === true;
    let decided: { answer: unknown } | undefined;
    const due: Autoplay['due'] = {
      revision: match.revision,
      waited: false,
      go: () => {
        const held =
          this.pace === 'paused' ? !atOnce : (this.pace === 'playing' || wait !== undefined) && !due?.waited;
        if (this.due !== due || held || (request && !decided)) return;
        this.drop();
        this.session.faults.safely(() => this.play(match, decided));
      },
    };
    this.due = due;
    due.timer = setTimeout(
      () => {
        due.waited = true;
        due.go();
      },
      wait ?? (atOnce || this.pace === 'skipping' ? 0 : this.pauseFor(match, question)),
    );
    if (!request) return;
    this.thread.run({ task: 'decide', game: match.title.game.id, about: match.id, request }).then(
      (result) => {
        decided = result;
        due.go();
      },
      (error: unknown) => {
        if (this.due !== due || error instanceof Cancelled) return;
        this.drop();
        this.session.faults.record(error);
        this.session.faults.warn(refuse('fault', 'bot'));
      },
    );
  }

  /** `decided` is what a bot answered. It is absent when the dealer has only to deal. */
  private play(match: Match, decided?: { answer: unknown }): void {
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
    if (faults.writeFailure) this.follow(this.match, 3000);
  }
}
