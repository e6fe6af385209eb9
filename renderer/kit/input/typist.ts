import { shallowRef } from 'vue';
import { type Card, meetsNeed } from '../../../engine/cards';
import { type Drawn, needFor } from '../../../engine/chance';
import type { Chance } from '../../../engine/game';
import { isRefusal } from '../../../engine/refusal';
import { reaction } from '../../../protocol/limits';
import type { OpenQuestion } from '../../../protocol/messages';
import { type Half, isCardKey, rankOfKey, typeKey } from './card-keys';
import { TrailingKeys } from './trailing-keys';
import { isSuspect } from './waiting-cards';
import type { EarlyKeys } from './early-keys';
import { shortcuts } from './shortcuts';

/** Gives false if it has no use for the key, and a promise if the key has sent something to the host. */
export type KeyTaker = (key: string) => boolean | Promise<boolean>;

/** What the typist makes of its keys. `skip` has the bots play on at once, and `take-back` is an undo that undoes only a typed card. */
export type Step =
  | { type: 'answer'; asking: number; drawn: Drawn }
  | { type: 'deal'; asking: number }
  | { type: 'skip' | 'take-back' | 'undo' | 'redo' };

/** Where an answer came from: the keys, a card that was typed early, or the camera. */
type Source = 'typed' | 'waiting' | 'seen';

/** The cards that a camera has seen. They go through the typist, so that they take their turn among the keys. */
export interface SeenCards {
  /** The card that answers the open question without anyone's say. */
  due(): Card | null;
  /** The guess that this key settles on, for a card that is in doubt. */
  guessFor(key: string): Card | null;
  /** Why a key is refused, if it only repeats the card that has just been read. */
  echoOf(key: string, time: number): string | null;
  /** Sends any answer, so that no card is counted both as typed and as seen. */
  answerWith(drawn: Drawn, from: Source, send: () => Promise<boolean>): Promise<boolean>;
}

/** What the keys are typed into: the open game, or the dialog that corrects one card. */
export interface TypingTarget {
  asking(): OpenQuestion | null;
  /** Settles once the next question is up, with whether the step was done. */
  perform(step: Step): Promise<boolean>;
  /** Offers a key to the open choice. */
  choose: KeyTaker;
  /** Offers a key that may come before a card, such as a change of thrust. */
  adjust?: KeyTaker;
  /** Cards typed ahead of their questions. They are offered every key first. */
  early?: EarlyKeys;
  seen?(): SeenCards | undefined;
  /** Turns to the next of the seats that are being asked at once. False if there is no other. */
  nextSeat?(): boolean;
  /** When someone else last changed the open question, and how to say so. */
  overtaking?: { at: number; reason: string };
}

interface Stroke {
  key: string;
  /** In milliseconds, on any steady clock. */
  time: number;
  /** Whether it was pressed before the question that it meets was up. */
  ahead: boolean;
  /** Whether it stands for a button, whose label leaves no doubt of what was meant. */
  clicked: boolean;
}

/** Within this many milliseconds of a card, a key was meant for the cards and not for a choice. */
export const habitWindow = 300;

const backKeys = ['Undo', 'Backspace', 'Escape'];

/** Turns keys into answers, in order, however fast they come. */
export class Typist {
  /** The card that still needs its suit. `early` is the waiting card that it came from, if it was not typed just now. */
  readonly half = shallowRef<(Half & { asking: number; early?: Card }) | null>(null);
  /** The keys that are waiting for a bot to finish, with spaces between them. */
  readonly waiting = shallowRef('');
  private readonly queue: Stroke[] = [];
  private busy = false;
  /** The question that was up when the host was last asked. The next one is shown a moment before the reply comes. */
  private busyWith: number | undefined;
  private readonly trailing = new TrailingKeys();
  private lastRankAt = -Infinity;
  private lastCardAt = -Infinity;
  private lastKeyAt = -Infinity;
  /** The run of keys that has just been dropped, so that the message can show all of it. */
  private dropped: { keys: string[]; at: number } = { keys: [], at: -Infinity };

  constructor(
    private readonly target: TypingTarget,
    private readonly refuse: (reason: string) => void,
  ) {}

  press(key: string, time: number, clicked = false): void {
    // While keys are waiting for a bot, going back withdraws them and undoes nothing in the game.
    if (!this.busy && backKeys.includes(key) && this.queue.splice(0).length > 0) {
      this.waiting.value = '';
      return;
    }
    const isAnswered = this.busy && this.target.asking()?.number === this.busyWith;
    this.queue.push({ key, time, clicked, ahead: isAnswered || this.queue.length > 0 });
    this.questionChanged();
  }

  /** Takes whatever can be taken now. */
  questionChanged(): void {
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    for (let result; (result = this.next()) !== null;) {
      if (typeof result === 'boolean') continue;
      this.busy = true;
      this.busyWith = this.target.asking()?.number;
      const done = await result.finally(() => (this.busy = false));
      // What was typed behind a refused answer would land on the wrong question.
      if (!done) this.queue.length = 0;
    }
    this.waiting.value = this.queue.map(({ key }) => key).join(' ');
  }

  /** Takes a waiting card that is due, or else the next key. Null when there is nothing to take yet. */
  private next(): boolean | Promise<boolean> | null {
    const due = this.target.early?.due();
    this.forgetStaleHalf(due?.card);
    if (due && !due.hold && !this.half.value) return this.takeEarly(due.card);
    const stroke = this.queue.shift();
    if (!stroke) return due || this.half.value ? null : this.takeSeen();
    this.lastKeyAt = stroke.time;
    const takenEarly = this.target.early?.key(stroke.key, stroke.time);
    if (takenEarly || stroke.clicked) this.trailing.forget();
    if (takenEarly || this.isTrailing(stroke)) return takenEarly || true;
    if (!this.mustWait(stroke)) return this.take(stroke);
    this.queue.unshift({ ...stroke, ahead: true });
    return null;
  }

  /** A half-typed card belongs to the question that it was begun for, and goes if its waiting card does. */
  private forgetStaleHalf(due?: Card): void {
    const half = this.half.value;
    if (half && (half.asking !== this.target.asking()?.number || (half.early && half.early !== due)))
      this.setHalf(null);
  }

  /** Uses a waiting card, or asks for as much of its suit as the rules now need. */
  private takeEarly(card: Card): boolean | Promise<boolean> | null {
    const asking = this.target.asking();
    if (asking?.question.type !== 'chance' || asking.question.ask.kind !== 'card') return null;
    const need = needFor(asking.question.ask, card.rank);
    this.lastCardAt = this.lastKeyAt;
    if (need === 'rank' || meetsNeed(card.suits, need)) return this.answer(asking.number, card, 'waiting');
    return this.setHalf({ rank: card.rank, need, asking: asking.number, early: card });
  }

  private takeSeen(): Promise<boolean> | null {
    const [card, asking] = [this.target.seen?.()?.due(), this.target.asking()];
    return card && asking ? this.answer(asking.number, card, 'seen') : null;
  }

  /** A card that is typed while a bot plays is for the next person. Dropping it would put later cards on the wrong questions. */
  private mustWait({ key }: Stroke): boolean {
    return this.target.asking()?.forPerson === false && rankOfKey(key) !== null;
  }

  /** The 0 of "10", a suit that nobody asked for, and Enter after a card answer nothing. */
  private isTrailing(stroke: Stroke): boolean {
    const settlesDoubt = this.target.seen?.()?.guessFor(stroke.key) ? 'waiting' : null;
    const half = this.half.value ? (this.half.value.early ? 'waiting' : 'typed') : settlesDoubt;
    const taken = this.trailing.takes(stroke, { question: this.target.asking()?.question, half });
    if (isRefusal(taken)) return this.drop(stroke, taken.refused);
    if (taken) this.lastCardAt = stroke.time;
    return taken || (stroke.key === 'Enter' && stroke.time - this.lastCardAt < habitWindow);
  }

  private take(stroke: Stroke): boolean | Promise<boolean> {
    const { target } = this;
    const { key } = stroke;
    if (this.half.value && backKeys.includes(key)) {
      if (this.half.value.early) target.early?.cards.doubt();
      return this.setHalf(null);
    }
    if (key === 'Undo' || key === 'Redo') {
      this.lastCardAt = -Infinity;
      return target.perform({ type: key === 'Undo' ? 'undo' : 'redo' });
    }
    const asking = target.asking();
    const question = asking?.forPerson ? asking.question : null;
    if (shortcuts.takeBack.keys.includes(key)) {
      this.lastCardAt = -Infinity;
      return (question?.type === 'choice' && target.choose(key)) || target.perform({ type: 'take-back' });
    }
    const { at = -Infinity, reason = '' } = target.overtaking ?? {};
    if (stroke.ahead && stroke.time - at < reaction) return this.drop(stroke, reason);
    const echo = !this.half.value && target.seen?.()?.echoOf(key, stroke.time);
    if (echo) {
      this.trailing.afterRank(stroke, true);
      return this.drop(stroke, echo);
    }
    if (this.isNextSeat(stroke)) return true;
    if (question?.type === 'choice') return this.takeAtChoice(stroke);
    if (key === 'Escape') return true;
    if (asking && question) return this.takeAtChance(stroke, asking.number, question);
    if (asking && shortcuts.skip.keys.includes(key)) return target.perform({ type: 'skip' });
    return this.drop(stroke, asking ? 'Wait for the bot.' : 'Nothing is being asked.');
  }

  /** N also says "not spades", so it turns to another seat only when it is no part of a card. */
  private isNextSeat({ key, time, ahead }: Stroke): boolean {
    const isApart = !this.half.value && !ahead && time - this.lastCardAt >= habitWindow;
    return isApart && shortcuts.nextSeat.keys.includes(key) && this.target.nextSeat?.() === true;
  }

  private takeAtChoice(stroke: Stroke): boolean | Promise<boolean> {
    const { key, time, ahead } = stroke;
    const inRun = isCardKey(key) && time - Math.max(this.lastCardAt, this.dropped.at) < habitWindow;
    return (
      (!ahead && !inRun && this.target.choose(key)) ||
      key === 'Escape' ||
      this.drop(stroke, 'A choice comes first.')
    );
  }

  private takeAtChance(stroke: Stroke, asking: number, question: Chance): boolean | Promise<boolean> {
    const { key, time } = stroke;
    const half = this.half.value;
    if (key === question.offer?.key && !half) {
      this.lastCardAt = time;
      return this.answer(asking, { lot: question.offer.id });
    }
    if (question.draw) {
      if (!shortcuts.deal.keys.includes(key))
        return this.drop(stroke, 'The app deals this one: press Space.');
      this.lastCardAt = time;
      return this.target.perform({ type: 'deal', asking });
    }
    const due = half ? null : this.target.early?.due();
    if (due && key === ' ') return this.takeEarly(due.card) ?? true;
    // A key typed ahead must not replace a waiting card that the person typing has not yet seen.
    if (due && stroke.ahead && !isSuspect(due.hold) && rankOfKey(key) !== due.card.rank)
      return this.drop(stroke, 'A waiting card comes first.');
    const guess = !half && !stroke.ahead && this.target.seen?.()?.guessFor(key);
    if (guess) {
      this.trailing.afterRank(stroke, rankOfKey(key) !== null);
      this.lastCardAt = time;
      return this.answer(asking, guess, 'seen');
    }
    const adjusted = !half && this.target.adjust?.(key);
    if (adjusted) return adjusted;
    const typed = typeKey(question.ask, half, key);
    const rank = half ? null : rankOfKey(key);
    const isLot = question.ask.kind === 'lot';
    // Some lots are drawn with the digits, so a card too many in a quick run of cards would answer one.
    const inRun = !stroke.clicked && time - this.lastRankAt < habitWindow;
    const isCardTooMany = isLot && rank !== null && (inRun || isRefusal(typed));
    if (rank !== null && (isLot ? isCardTooMany : !isRefusal(typed))) {
      this.trailing.afterRank(stroke, rank !== 'joker' && !('half' in typed));
      this.lastRankAt = time;
    }
    if (isRefusal(typed)) return this.drop(stroke, typed.refused);
    if (isCardTooMany) return this.drop(stroke, 'A draw comes first.');
    if (isLot || rank !== null || half) this.lastCardAt = time;
    if ('half' in typed) return this.setHalf({ ...typed.half, asking });
    this.setHalf(null);
    return this.answer(asking, typed.drawn, half?.early ? 'waiting' : 'typed');
  }

  private answer(asking: number, drawn: Drawn, from: Source = 'typed'): Promise<boolean> {
    const { early, seen } = this.target;
    const perform = () => this.target.perform({ type: 'answer', asking, drawn });
    const send = () => seen?.()?.answerWith(drawn, from, perform) ?? perform();
    return early?.cards.answerWith(drawn, from === 'waiting', send) ?? send();
  }

  /** Refuses a key, and with it everything typed behind it. */
  private drop(stroke: Stroke, reason: string): true {
    const strokes = [stroke, ...this.queue.splice(0)];
    const earlier = stroke.time - this.dropped.at < habitWindow ? this.dropped.keys : [];
    const keys = [...earlier, ...strokes.map(({ key }) => (key === ' ' ? 'Space' : key))].slice(-12);
    this.dropped = { keys, at: strokes.at(-1)?.time ?? stroke.time };
    this.refuse(`${reason} Not taken: ${keys.join(' ')}`);
    return true;
  }

  private setHalf(half: Typist['half']['value']): true {
    this.half.value = half;
    return true;
  }
}
