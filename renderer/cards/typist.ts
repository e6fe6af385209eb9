import type { Drawn } from '../../engine/chance';
import type { Chance } from '../../engine/game';
import { isRefusal } from '../../engine/refusal';
import type { Asking } from '../../protocol/messages';
import { type Half, isSuitKey, rankOfKey, typeKey } from './card-keys';

/** False if the key means nothing to it. */
export type KeyTaker = (key: string) => boolean | Promise<boolean>;

/** What a typist works on. Each promise settles once the next question is up, with whether it was done. */
export interface Desk {
  asking(): Asking | null;
  answer(asking: number, drawn: Drawn): Promise<boolean>;
  deal(asking: number): Promise<boolean>;
  /** Offers a key to the open choice. */
  choose: KeyTaker;
  /** Offers a key that is said before a card, such as a change of thrust. */
  adjust?: KeyTaker;
  /** Has the bots play on at once, as far as the next person. */
  skip?(): Promise<boolean>;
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
}

/** Within this many milliseconds of a card, a key was meant for the cards and not for a choice. */
export const habitWindow = 300;

/** Turns keys into answers, in order, however fast they come. */
export class Typist {
  private readonly queue: Stroke[] = [];
  private busy = false;
  private half: (Half & { asking: number }) | null = null;
  private habits = { zero: false, suit: false };
  private lastCardAt = -Infinity;
  /** The run of keys that has just been dropped, so that the message can show all of it. */
  private dropped: { keys: string[]; at: number } = { keys: [], at: -Infinity };

  constructor(private readonly desk: Desk) {}

  press(key: string, time: number): void {
    // Whoever goes back does not mean the keys that are still waiting for a bot.
    if (!this.busy && ['Undo', 'Backspace', 'Escape'].includes(key) && this.queue.splice(0).length > 0) {
      this.desk.showWaiting([]);
      return;
    }
    this.queue.push({ key, time, ahead: this.busy || this.queue.length > 0 });
    if (!this.busy) void this.drain();
  }

  questionChanged(): void {
    if (!this.busy) void this.drain();
  }

  private async drain(): Promise<void> {
    this.forgetStaleHalf();
    for (let stroke; (stroke = this.queue.shift());) {
      const result = this.isHabit(stroke) || (this.mustWait(stroke) ? null : this.take(stroke));
      if (result === null) {
        this.queue.unshift({ ...stroke, ahead: true });
        break;
      }
      if (typeof result === 'boolean') continue;
      this.busy = true;
      const done = await result.finally(() => (this.busy = false));
      // What was typed behind a refused answer would land on the wrong question.
      if (!done) this.queue.length = 0;
    }
    this.desk.showWaiting(this.queue.map(({ key }) => key));
  }

  /** A half-typed card belongs to the question that it was begun for. */
  private forgetStaleHalf(): void {
    if (this.half && this.half.asking !== this.desk.asking()?.number) this.setHalf(null);
  }

  /** A card that is typed while a bot plays is for the next person. Dropping it would slide the rest along. */
  private mustWait({ key }: Stroke): boolean {
    return this.desk.asking()?.forPerson === false && rankOfKey(key) !== null;
  }

  /** The 0 of "10", a suit that nobody asked for, and Enter after a card are all harmless. */
  private isHabit({ key, time }: Stroke): boolean {
    const { zero, suit } = this.habits;
    const question = this.desk.asking()?.question;
    const isLot =
      question?.type === 'chance' && !question.draw && question.ask.kind === 'lot' && 'RB'.includes(key);
    const isZero = zero && key === '0';
    this.habits = { zero: false, suit: suit && isZero };
    if (isZero || (suit && isSuitKey(key) && !isLot)) {
      this.lastCardAt = time;
      return true;
    }
    return key === 'Enter' && time - this.lastCardAt < habitWindow;
  }

  private take(stroke: Stroke): boolean | Promise<boolean> {
    const { desk } = this;
    const { key } = stroke;
    if (this.half && ['Backspace', 'Escape', 'Undo'].includes(key)) return this.setHalf(null);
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
    const isCardKey = rankOfKey(key) !== null || isSuitKey(key) || key === ' ';
    const inRun = isCardKey && time - Math.max(this.lastCardAt, this.dropped.at) < habitWindow;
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
    const adjusted = !this.half && this.desk.adjust?.(key);
    if (adjusted) return adjusted;
    const typed = typeKey(question.ask, this.half, key);
    if (isRefusal(typed)) return this.drop(stroke, typed.refused);
    const isRank = question.ask.kind === 'card' && !this.half && rankOfKey(key) !== null;
    this.habits = {
      zero: isRank && key === '1',
      suit: isRank && 'drawn' in typed && rankOfKey(key) !== 'joker',
    };
    if (question.ask.kind === 'lot' || isRank || this.half) this.lastCardAt = time;
    if ('half' in typed) return this.setHalf({ ...typed.half, asking });
    this.setHalf(null);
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
