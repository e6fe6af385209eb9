import { type Card, meetsNeed } from '../../../engine/cards';
import { type Drawn, needFor } from '../../../engine/chance';
import type { Chance } from '../../../engine/game';
import { isRefusal } from '../../../engine/refusal';
import type { OpenQuestion } from '../../../protocol/messages';
import { type Half, isCardKey, rankOfKey, typeKey } from './card-keys';
import { Habits } from './habits';
import { type Due, isSuspect } from './waiting-cards';

/** False if the key means nothing to it. */
export type KeyTaker = (key: string) => boolean | Promise<boolean>;

/** The cards that were turned early. */
export interface EarlyDesk {
  /** Has the first claim on every key. */
  key(key: string, time: number): boolean | Promise<boolean>;
  /** The waiting card that the open question is for. */
  due(): Due | null;
  use(asking: number, card: Card): Promise<boolean>;
  /** Keeps the card that is due from being used unasked. */
  doubt(): void;
}

/** What a typist works on. Each promise settles once the next question is up, with whether it was done. */
export interface Desk {
  asking(): OpenQuestion | null;
  answer(asking: number, drawn: Drawn): Promise<boolean>;
  deal(asking: number): Promise<boolean>;
  /** Offers a key to the open choice. */
  choose: KeyTaker;
  /** Offers a key that is said before a card, such as a change of thrust. */
  adjust?: KeyTaker;
  /** Has the bots play on at once, as far as the next person. */
  skip?(): Promise<boolean>;
  early?: EarlyDesk;
  takeBack(): Promise<boolean>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
  showHalf(half: Half | null): void;
  /** Shows the keys that are waiting for a bot to finish. */
  showWaiting(keys: string[]): void;
  /** Says why, with a sound. */
  refuse(reason: string): void;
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

/** Turns keys into answers, in order, however fast they come. */
export class Typist {
  private readonly queue: Stroke[] = [];
  private busy = false;
  /** The question that was up when the host was last asked. The next one is shown a moment before the reply comes. */
  private busyWith: number | undefined;
  /** `early` is the waiting card that it is, if it was not typed just now. */
  private half: (Half & { asking: number; early?: Card }) | null = null;
  private readonly habits = new Habits();
  private lastRankAt = -Infinity;
  private lastCardAt = -Infinity;
  private lastKeyAt = -Infinity;
  /** The run of keys that has just been dropped, so that the message can show all of it. */
  private dropped: { keys: string[]; at: number } = { keys: [], at: -Infinity };

  constructor(private readonly desk: Desk) {}

  press(key: string, time: number, clicked = false): void {
    // Whoever goes back does not mean the keys that are still waiting for a bot.
    if (!this.busy && ['Undo', 'Backspace', 'Escape'].includes(key) && this.queue.splice(0).length > 0) {
      this.desk.showWaiting([]);
      return;
    }
    const isAnswered = this.busy && this.desk.asking()?.number === this.busyWith;
    this.queue.push({ key, time, clicked, ahead: isAnswered || this.queue.length > 0 });
    if (!this.busy) void this.drain();
  }

  questionChanged(): void {
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    for (let result; (result = this.next()) !== null;) {
      if (typeof result === 'boolean') continue;
      this.busy = true;
      this.busyWith = this.desk.asking()?.number;
      const done = await result.finally(() => (this.busy = false));
      // What was typed behind a refused answer would land on the wrong question.
      if (!done) this.queue.length = 0;
    }
    this.desk.showWaiting(this.queue.map(({ key }) => key));
  }

  /** Takes a waiting card that is due, or else the next key. Null when there is nothing to take yet. */
  private next(): boolean | Promise<boolean> | null {
    const due = this.desk.early?.due();
    this.forgetStaleHalf(due?.card);
    if (due && !due.hold && !this.half) return this.takeEarly(due.card);
    const stroke = this.queue.shift();
    if (!stroke) return null;
    this.lastKeyAt = stroke.time;
    const aside = this.desk.early?.key(stroke.key, stroke.time);
    if (aside || stroke.clicked) this.habits.forget();
    if (aside || this.isHabit(stroke)) return aside || true;
    if (!this.mustWait(stroke)) return this.take(stroke);
    this.queue.unshift({ ...stroke, ahead: true });
    return null;
  }

  /** A half-typed card belongs to the question that it was begun for, and goes if its waiting card does. */
  private forgetStaleHalf(due?: Card): void {
    const { half } = this;
    if (half && (half.asking !== this.desk.asking()?.number || (half.early && half.early !== due)))
      this.setHalf(null);
  }

  /** Uses a waiting card, or asks for as much of its suit as the rules now need. */
  private takeEarly(card: Card): boolean | Promise<boolean> | null {
    const asking = this.desk.asking();
    if (asking?.question.type !== 'chance' || asking.question.ask.kind !== 'card') return null;
    const need = needFor(asking.question.ask, card.rank);
    this.lastCardAt = this.lastKeyAt;
    if (need === 'rank' || meetsNeed(card.suits, need))
      return this.desk.early?.use(asking.number, card) ?? null;
    return this.setHalf({ rank: card.rank, need, asking: asking.number, early: card });
  }

  /** A card that is typed while a bot plays is for the next person. Dropping it would slide the rest along. */
  private mustWait({ key }: Stroke): boolean {
    return this.desk.asking()?.forPerson === false && rankOfKey(key) !== null;
  }

  /** The 0 of "10", a suit that nobody asked for, and Enter after a card answer nothing. */
  private isHabit(stroke: Stroke): boolean {
    const half = this.half && (this.half.early ? 'waiting' : 'typed');
    const taken = this.habits.takes(stroke, { question: this.desk.asking()?.question, half });
    if (isRefusal(taken)) return this.drop(stroke, taken.refused);
    if (taken) this.lastCardAt = stroke.time;
    return taken || (stroke.key === 'Enter' && stroke.time - this.lastCardAt < habitWindow);
  }

  private take(stroke: Stroke): boolean | Promise<boolean> {
    const { desk } = this;
    const { key } = stroke;
    if (this.half && ['Backspace', 'Escape', 'Undo'].includes(key)) {
      if (this.half.early) desk.early?.doubt();
      return this.setHalf(null);
    }
    if (key === 'Undo' || key === 'Redo') {
      this.lastCardAt = -Infinity;
      return key === 'Undo' ? desk.undo() : desk.redo();
    }
    const asking = desk.asking();
    const question = asking?.forPerson ? asking.question : null;
    if (key === 'Backspace') {
      this.lastCardAt = -Infinity;
      return (question?.type === 'choice' && desk.choose(key)) || desk.takeBack();
    }
    if (question?.type === 'choice') return this.takeAtChoice(stroke);
    if (key === 'Escape') return true;
    if (asking && question) return this.takeAtChance(stroke, asking.number, question);
    if (asking && key === 'Enter' && desk.skip) return desk.skip();
    return this.drop(stroke, asking ? 'Wait for the bot.' : 'Nothing is being asked.');
  }

  private takeAtChoice(stroke: Stroke): boolean | Promise<boolean> {
    const { key, time, ahead } = stroke;
    const inRun = isCardKey(key) && time - Math.max(this.lastCardAt, this.dropped.at) < habitWindow;
    return (
      (!ahead && !inRun && this.desk.choose(key)) ||
      key === 'Escape' ||
      this.drop(stroke, 'A choice comes first.')
    );
  }

  private takeAtChance(stroke: Stroke, asking: number, question: Chance): boolean | Promise<boolean> {
    const { key, time } = stroke;
    if (key === question.offer?.key && !this.half) {
      this.lastCardAt = time;
      return this.desk.answer(asking, { lot: question.offer.id });
    }
    if (question.draw) {
      if (key !== ' ') return this.drop(stroke, 'The app deals this one: press Space.');
      this.lastCardAt = time;
      return this.desk.deal(asking);
    }
    const due = this.half ? null : this.desk.early?.due();
    if (due && key === ' ') return this.takeEarly(due.card) ?? true;
    // It would take the place of a card that its typist has not seen waiting.
    if (due && stroke.ahead && !isSuspect(due.hold) && rankOfKey(key) !== due.card.rank)
      return this.drop(stroke, 'A waiting card comes first.');
    const adjusted = !this.half && this.desk.adjust?.(key);
    if (adjusted) return adjusted;
    const typed = typeKey(question.ask, this.half, key);
    const rank = this.half ? null : rankOfKey(key);
    const isLot = question.ask.kind === 'lot';
    // A ball, and the crew with the short straw, have the keys of ranks.
    const inRun = !stroke.clicked && time - this.lastRankAt < habitWindow;
    const isCardTooMany = isLot && rank !== null && (inRun || isRefusal(typed));
    if (rank !== null && (isLot ? isCardTooMany : !isRefusal(typed))) {
      this.habits.afterRank(stroke, rank !== 'joker' && !('half' in typed));
      this.lastRankAt = time;
    }
    if (isRefusal(typed)) return this.drop(stroke, typed.refused);
    if (isCardTooMany) return this.drop(stroke, 'A draw comes first.');
    if (isLot || rank !== null || this.half) this.lastCardAt = time;
    if ('half' in typed) return this.setHalf({ ...typed.half, asking });
    const early = this.half?.early && this.desk.early;
    this.setHalf(null);
    if (early && 'rank' in typed.drawn) return early.use(asking, typed.drawn);
    return this.desk.answer(asking, typed.drawn);
  }

  /** Refuses a key, and with it everything typed behind it. */
  private drop(stroke: Stroke, reason: string): true {
    const strokes = [stroke, ...this.queue.splice(0)];
    const earlier = stroke.time - this.dropped.at < habitWindow ? this.dropped.keys : [];
    const keys = [...earlier, ...strokes.map(({ key }) => (key === ' ' ? 'Space' : key))].slice(-12);
    this.dropped = { keys, at: strokes.at(-1)?.time ?? stroke.time };
    this.desk.refuse(`${reason} Not taken: ${keys.join(' ')}`);
    return true;
  }

  private setHalf(half: Typist['half']): true {
    this.half = half;
    this.desk.showHalf(half);
    return true;
  }
}
