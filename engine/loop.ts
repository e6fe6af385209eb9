import { Dealer, nameOfDraw } from './dealer';
import { type BotLevel, type Referee, type Seat, type GameTypes, takesOffer } from './game';
import { type Author, commandInput, enter, type Input, type Position, type Progress } from './position';
import { type Random, seeded } from './random';
import { isRefusal, type Refusal, refuse } from './refusal';
import { replayWaiting } from './corrections';

/** What one seat may see, at one of its questions. */
export interface BotView<S extends GameTypes = GameTypes> {
  staticData: S['staticData'];
  view: S['view'];
  question: S['question'];
}

/** A bot is handed what its seat may see, never the state. At a dealt question it is asked only about an offer. */
export type Bot<S extends GameTypes = GameTypes> = {
  decide(seen: BotView<S>, random: Random): unknown;
};

/** All that a bot needs for one decision. It is plain JSON, so that the thinking can be done elsewhere. */
export interface BotRequest<S extends GameTypes = GameTypes> {
  level: BotLevel;
  botView: BotView<S>;
  seed: string[];
}

/** What the expert would answer, and one sentence that says what that is and why. */
export interface Hint {
  /** Null when there is only advice, as to turn a card. */
  answer: unknown;
  why: string;
}

export interface Seeds {
  dealer: string;
  bots: string;
}

/** Takes a game from one decision to the next. It keeps no position of its own. */
export class Loop<S extends GameTypes = GameTypes> {
  private readonly dealer: Dealer<S>;

  constructor(
    readonly referee: Referee<S>,
    private readonly seeds: Seeds,
    private readonly bots: Record<BotLevel, Bot<S>>,
  ) {
    this.dealer = new Dealer(referee, seeds.dealer);
  }

  /** Someone types a real card, or makes a choice. */
  answer(from: Position<S>, question: S['question'], value: unknown, by: Author = 'person') {
    if (question.type === 'chance' && question.draw && !takesOffer(question, value))
      return refuse('appDeals');
    const { key } = question;
    const chapter = this.referee.chapter(from.state);
    // Two literals are quicker here than one with a spread.
    const input: Input =
      question.type === 'chance' && !question.draw
        ? { kind: 'answer', key, value, typed: true, chapter }
        : { kind: 'answer', key, value, chapter };
    return this.advance(from, input, by);
  }

  deal(from: Position<S>, question: S['question'], by: Author = 'person'): Progress<S> | Refusal {
    if (question.type !== 'chance' || !question.draw) return refuse('appDoesNotDeal');
    const next = nameOfDraw(question.draw);
    const free = (from.spent[next] ?? question.key) === question.key;
    const draw = free ? next : `spare/${question.key}`;
    const value = free
      ? this.dealer.deal(from.state, question, question.draw)
      : this.dealer.dealSpare(from.state, question);
    const chapter = this.referee.chapter(from.state);
    return this.advance(from, { kind: 'answer', key: question.key, value, draw, chapter }, by);
  }

  command(from: Position<S>, value: unknown, by: 'umpire' | Seat, author: Author = 'person') {
    const input = commandInput(this.referee, from.state, value);
    return this.advance(from, by === 'umpire' ? input : { ...input, seat: by }, author);
  }

  /** The first open question that waits for no person. */
  unattended(state: S['state']): S['question'] | undefined {
    return this.referee.questions(state).find((question) => this.isUnattended(state, question));
  }

  isUnattended(state: S['state'], question: S['question']): boolean {
    if (question.type === 'chance' && !question.draw) return false;
    return (question.type === 'chance' && question.atOnce) || this.botAt(state, question.seat) !== null;
  }

  botViewOf(state: S['state'], question: S['question']): BotView<S> {
    const { show, staticData } = this.referee;
    const viewer = { seats: question.seat === null ? [] : [question.seat] };
    return { staticData, view: show.state(state, viewer), question: show.question(question, viewer) };
  }

  /** Null if no bot has anything to decide at this question. */
  botRequestFor(state: S['state'], question: S['question']): BotRequest<S> | null {
    const level = question.type === 'chance' && !question.offer ? null : this.botAt(state, question.seat);
    return (
      level && { level, botView: this.botViewOf(state, question), seed: [this.seeds.bots, question.key] }
    );
  }

  /** Lets the dealer or a bot answer a question from `unattended`. `decided` is a bot's answer that was worked out elsewhere. */
  playUnattended(
    from: Position<S>,
    question: S['question'],
    decided?: { answer: unknown },
  ): Progress<S> | Refusal {
    const request = decided ? null : this.botRequestFor(from.state, question);
    if (request)
      decided = { answer: this.bots[request.level].decide(request.botView, seeded(...request.seed)) };
    if (question.type === 'chance' && !takesOffer(question, decided?.answer))
      return this.deal(from, question, 'dealer');
    return decided ? this.answer(from, question, decided.answer, 'bot') : refuse('personHoldsSeat');
  }

  /** A question put to the whole table goes to a bot only when no person is left in the game. */
  private botAt(state: S['state'], seat: Seat | null): BotLevel | null {
    const seats = this.referee.seats(state);
    const players = seats.filter((holder, i) => (seat === null ? holder.inGame : i === seat));
    const player = players.some((holder) => holder.player === 'person') ? 'person' : players[0]?.player;
    return player === undefined || player === 'person' ? null : player;
  }

  private advance(from: Position<S>, input: Input, by: Author): Progress<S> | Refusal {
    const first = enter(this.referee, from, input, by);
    if (isRefusal(first)) return first;
    return this.dealAtOnce(from.waiting.length === 0 ? first : replayWaiting(this.referee, from, first));
  }

  /** What is dealt at once belongs to the same step, so that no screen ever sees a hand half filled. */
  private dealAtOnce(first: Progress<S>): Progress<S> {
    const question = this.referee
      .questions(first.position.state)
      .find((each) => each.type === 'chance' && each.draw && each.atOnce);
    const rest = question && this.deal(first.position, question, 'dealer');
    if (!rest || isRefusal(rest)) return first;
    return {
      position: rest.position,
      entries: [...first.entries, ...rest.entries],
      setAside: [...(first.setAside ?? []), ...(rest.setAside ?? [])],
    };
  }
}
