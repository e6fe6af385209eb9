import { acesOfSpades, cardsKept, otherCards, shoeSize } from '../shoe';
import { isHigh } from '../values';

const otherHighCards = otherCards.filter(isHigh).length;

const choose = (from: number, taken: number): number =>
  taken < 0 || taken > from ? 0 : taken === 0 ? 1 : (choose(from - 1, taken - 1) * from) / taken;

/**
 * The exact chance that at least `least` of some cards from a new shoe are jacks or better. Both aces of spades and
 * its jokers are always in it, and its other cards are a fair sample of the other 102 (B4).
 */
export function oddsOfHighCards(least: number, cards: number, jokers = 0): number {
  let chance = 0;
  for (let aces = 0; aces <= acesOfSpades.length; aces++)
    for (let wild = 0; wild <= jokers; wild++) {
      const others = cards - aces - wild;
      const ways = choose(acesOfSpades.length, aces) * choose(jokers, wild) * choose(cardsKept, others);
      for (let high = Math.max(0, least - aces); high <= others; high++) {
        const hands =
          choose(otherHighCards, high) * choose(otherCards.length - otherHighCards, others - high);
        chance += ((ways / choose(shoeSize + jokers, cards)) * hands) / choose(otherCards.length, others);
      }
    }
  return chance;
}
