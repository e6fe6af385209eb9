import { anySuit, type Card, ranks } from '../../../../engine/cards';
import { acesOfSpades, cardsKept, otherCards, shoeSize } from '../shoe';
import { aceValue, jokerValue, valueOf } from '../values';

const copies = new Map<number, number>();
for (const card of otherCards) copies.set(valueOf(card), (copies.get(valueOf(card)) ?? 0) + 1);

/** By the number of jokers, and then of cards. */
const known: Map<number, number>[][] = [];

/**
 * The chance of each total of some cards from a new shoe. Both aces of spades and its jokers are always in it, and
 * its other cards are a fair sample of the other 102 (B4).
 */
function totalsOf(cards: number, jokers: number): Map<number, number> {
  const totals = ((known[jokers] ??= [])[cards] ??= new Map<number, number>());
  if (totals.size > 0) return totals;
  const left = new Map(copies);

  function turn(aces: number, wild: number, others: number, total: number, chance: number): void {
    if (aces + wild + others === cards) {
      totals.set(total, (totals.get(total) ?? 0) + chance);
      return;
    }
    const inShoe = shoeSize + jokers - aces - wild - others;
    const acesLeft = acesOfSpades.length - aces;
    if (acesLeft > 0) turn(aces + 1, wild, others, total + aceValue, (chance * acesLeft) / inShoe);
    if (wild < jokers) turn(aces, wild + 1, others, total + jokerValue, (chance * (jokers - wild)) / inShoe);
    const anyOther = (chance * (cardsKept - others)) / inShoe;
    for (const [value, count] of left) {
      left.set(value, count - 1);
      turn(aces, wild, others + 1, total + value, (anyOther * count) / (otherCards.length - others));
      left.set(value, count);
    }
  }

  turn(0, 0, 0, 0, 1);
  return totals;
}

/** B18: the exact chance that some cards from a new shoe, added to `firepower`, exceed `hits`. */
export function killChance(firepower: number, cards: number, hits: number, jokers = 0): number {
  const least = Math.min(Math.max(Math.floor(hits - firepower) + 1, 0), cards * jokerValue + 1);
  return (((reaching[jokers] ??= [])[cards] ??= [])[least] ??= chanceOfReaching(least, cards, jokers));
}

/** By the number of jokers, of cards, and the total to reach. */
const reaching: number[][][] = [];

function chanceOfReaching(least: number, cards: number, jokers: number): number {
  let beats = 0;
  let fails = 0;
  totalsOf(cards, jokers).forEach((chance, total) => {
    if (total >= least) beats += chance;
    else fails += chance;
  });
  // Dividing makes a certainty exactly 1, which a sum of many small chances is not.
  return beats / (beats + fails);
}

/** By the number of jokers. */
const byRank: [Card, number][][] = [];

/** The chance of each rank on one card from a new shoe. */
export const chancesOfRanks = (jokers: number): readonly [Card, number][] =>
  (byRank[jokers] ??= [...ranks, 'joker' as const].map((rank) => {
    const card: Card = { rank, suits: anySuit };
    return [card, totalsOf(1, jokers).get(valueOf(card)) ?? 0];
  }));
