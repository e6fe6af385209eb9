import { type Card, meetsNeed } from '../../../engine/cards';
import { type CardAsk, needFor } from '../../../engine/chance';
import type { Verdict } from '../../../vision/verdict';
import { keyOfRank } from '../input/card-keys';

export interface Guess {
  card: Card;
  /** The key that settles on it. Null where a rank and a suit must both be typed. */
  key: string | null;
}

const mostGuesses = 3;

/** The card, if as much of it is sure as the question needs. */
export const enoughFor = (ask: CardAsk, { sure }: Verdict): Card | null =>
  sure && meetsNeed(sure.suits, needFor(ask, sure.rank)) ? sure : null;

/** The likeliest answers. Each is chosen by the key that would be typed for the part that is in doubt. */
export function guessesFor(ask: CardAsk, verdict: Verdict): Guess[] {
  const { sure, suits, guesses } = verdict;
  const known = enoughFor(ask, verdict);
  if (known) return [{ card: known, key: null }];
  const all = guesses
    .filter(({ rank }) => !sure || rank === sure.rank)
    .map((card): Guess => {
      if (sure) return { card, key: card.suits };
      const isRankEnough = meetsNeed(suits, needFor(ask, card.rank));
      return isRankEnough
        ? { card: { rank: card.rank, suits }, key: keyOfRank(card.rank) }
        : { card, key: null };
    });
  return all
    .filter(({ key }, i) => key === null || all.findIndex((other) => other.key === key) === i)
    .slice(0, mostGuesses);
}
