import { acesOfSpades, cardsKept, otherCards, shoeSize } from './shoe';
import { valueOf } from './values';

const copies = new Map<number, number>();
for (const card of otherCards) copies.set(valueOf(card), (copies.get(valueOf(card)) ?? 0) + 1);
const aceValue = Math.max(...copies.keys());

const known = new Map<number, Map<number, number>>();

/**
 * The chance of each total of some cards from a new shoe. Both aces of spades are always in it, and
 * its other cards are a fair sample of the other 102 (B4).
 */
function totalsOf(cards: number): Map<number, number> {
  const totals = known.get(cards) ?? new Map<number, number>();
  if (totals.size > 0) return totals;
  const left = new Map(copies);

  function turn(aces: number, others: number, total: number, chance: number): void {
    if (aces + others === cards) {
      totals.set(total, (totals.get(total) ?? 0) + chance);
      return;
    }
    const inShoe = shoeSize - aces - others;
    const acesLeft = acesOfSpades.length - aces;
    if (acesLeft > 0) turn(aces + 1, others, total + aceValue, (chance * acesLeft) / inShoe);
    const anyOther = (chance * (cardsKept - others)) / inShoe;
    for (const [value, count] of left) {
      left.set(value, count - 1);
      turn(aces, others + 1, total + value, (anyOther * count) / (otherCards.length - others));
      left.set(value, count);
    }
  }

  turn(0, 0, 0, 1);
  known.set(cards, totals);
  return totals;
}

/** B18: the exact chance that some cards from a new shoe, added to `firepower`, exceed `hits`. */
export function killChance(firepower: number, cards: number, hits: number): number {
  let beats = 0;
  let fails = 0;
  for (const [total, chance] of totalsOf(cards)) {
    if (firepower + total > hits) beats += chance;
    else fails += chance;
  }
  // Dividing makes a certainty exactly 1, which a sum of many small chances is not.
  return beats / (beats + fails);
}
