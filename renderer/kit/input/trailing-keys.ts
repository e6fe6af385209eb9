import type { Question } from '../../../engine/game';
import type { Refusal } from '../../../engine/refusal';
import { refuse } from '../refusals';
import { isSuitKey } from './card-keys';

/** Nobody reads a new question and answers it within this many milliseconds. */
export const readingTime = 600;

/** The two keys of "10" come within this many milliseconds. */
export const tenWindow = 1000;

/** Nobody draws a straw and types it within this many milliseconds. */
const drawingTime = 2000;

interface Key {
  key: string;
  time: number;
}

/** What a key would go to: the open question, or a card that still needs its suit. */
interface Awaiting {
  question: Question | undefined;
  half: 'typed' | 'waiting' | null;
}

/** People type more of a card than is asked for: the 0 of "10", or a suit. Such a key must not answer the next question. */
export class TrailingKeys {
  /** What may yet follow the last rank, and when the last key of that card came. */
  private card = { zero: false, suit: false, time: -Infinity };
  /** Whether the last card that needed no suit was given R or B all the same. */
  private givesColours = false;

  /** Notes that a rank was typed. `isWhole` says that the rules need no suit for that card. */
  afterRank({ key, time }: Key, isWhole: boolean): void {
    this.card = { zero: key === '1', suit: isWhole, time };
  }

  forget(): void {
    this.card = { zero: false, suit: false, time: -Infinity };
  }

  /** True for a key that belongs to the card before, and a refusal for one that may or may not. */
  takes({ key, time }: Key, { question, half }: Awaiting): boolean | Refusal {
    const { zero, suit } = this.card;
    const since = time - this.card.time;
    const isChoice = question?.type === 'choice';
    this.forget();

    if (zero && key === '0') {
      const isSure = half === 'typed' || since < readingTime;
      if (!isSure && (isChoice || since >= tenWindow)) return false;
      this.card = { zero: false, suit, time };
      return isSure || refuse('maybeEndOfTen');
    }

    if (!suit) return false;
    const isColour = key === 'R' || key === 'B';
    if (isColour && question?.type === 'chance' && !question.draw && question.ask.kind === 'lot') {
      const isSure = !this.givesColours && since >= drawingTime;
      return !isSure && refuse('maybeColour', key);
    }
    this.givesColours = isColour;
    // A choice, and a waiting card that asks for its suit, have a use for these keys.
    return isSuitKey(key) && (since < readingTime || !(isChoice || half === 'waiting'));
  }
}
