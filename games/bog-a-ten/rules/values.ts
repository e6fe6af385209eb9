import type { Card } from '../../../engine/cards';

const courtValues: Partial<Record<Card['rank'], number>> = { J: 11, Q: 12, K: 13, A: 14 };

export const [lowestValue, aceValue] = [2, 14];

/** B37. */
export const jokerValue = 15;

/** B5. */
export const valueOf = ({ rank }: Card): number =>
  rank === 'joker' ? jokerValue : (courtValues[rank] ?? Number(rank));

/** B5. */
export const isHigh = ({ rank }: Card): boolean => rank in courtValues;

/** B18, B27. Shooter 0 is the hero. Swimmers have only their knives. */
export function weaponOf(shooter: number, knives: boolean): number {
  if (knives) return 0;
  return shooter === 0 ? 6 : 4;
}

/** B21, B39. */
export function tokensFor(card: Card): number {
  if (card.rank === 'joker') return 4;
  if (card.rank === 'A') return 3;
  return isHigh(card) ? 2 : 1;
}
