import { type Card, cardName, isWithin } from '../../../engine/cards';
import type { Verdict } from '../../../vision/verdict';
import { rankOfKey } from '../input/card-keys';

/** For this many milliseconds a typed card is expected in the zone, and a card that was read is expected to be typed. */
export const expected = { inZone: 30_000, typed: 2000 };
const mostKept = 8;

const isLike = (a: Card, b: Card) =>
  a.rank === b.rank && (isWithin(a.suits, b.suits) || isWithin(b.suits, a.suits));

/** Whether a card that was typed may be the one that was seen. */
export function mayBe(card: Card, { sure, guesses }: Verdict): boolean {
  if (sure) return isLike(card, sure);
  return guesses.length === 0 ? card.rank === 'joker' : guesses.some((guess) => isLike(card, guess));
}

export interface TypedCard {
  card: Card;
  by: 'console' | 'phone';
  at: number;
  isSeen: boolean;
}

/** The cards that have lately been entered one way, and may yet come the other way too. */
export class EnteredCards {
  private typed: TypedCard[] = [];
  private read: { card: Card; at: number }[] = [];

  constructor(private readonly clock: () => number) {}

  noteTyped(card: Card, by: 'console' | 'phone'): TypedCard {
    const typed = { card, by, at: this.clock(), isSeen: false };
    this.typed = [...this.typed, typed].slice(-mostKept);
    return typed;
  }

  noteRead(card: Card): void {
    this.read = [...this.read, { card, at: this.clock() }].slice(-mostKept);
  }

  forget(): void {
    this.typed = [];
    this.read = [];
  }

  /** Who has typed a card like this one, if anyone has. Each typed card is matched once. */
  whoTyped(seen: Verdict & { mayBeOld: boolean }): 'console' | 'phone' | undefined {
    const recent = this.typed.filter(({ at }) => this.clock() - at < expected.inZone);
    const twin = recent.find(({ card }) => mayBe(card, seen));
    // The umpire types in order, so what she typed before this card will not be seen now.
    const isPassed = (place: number) => (twin ? place < recent.indexOf(twin) : seen.sure && !seen.mayBeOld);
    this.typed = recent.filter((each, place) => each !== twin && !(each.by === 'console' && isPassed(place)));
    if (twin) twin.isSeen = true;
    return twin?.by;
  }

  /** Why a key is refused, if it only repeats a card that has just been read. Each is refused once. */
  echoOf(key: string, time: number): string | null {
    const echo = this.read.find(
      ({ card, at }) => card.rank === rankOfKey(key) && time - at <= expected.typed,
    );
    this.read = this.read.filter((each) => each !== echo);
    return echo
      ? `The camera has just read ${cardName(echo.card)}. If this is another card, type it again.`
      : null;
  }
}
