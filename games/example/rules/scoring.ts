import { type Card, fullDeck } from '../../../engine/cards';
import type { Outcome } from '../../../engine/game';
import { sumOf } from '../../../engine/lists';

/** E3. */
export const pointsOf = (row: Card[]): number =>
  sumOf(row, ({ rank }) => (['J', 'Q', 'K'].includes(rank) ? 2 : 1));

/** E2. Each card in the row has three others of its rank still in the deck. */
export const chanceOfBust = (row: Card[]): number => (3 * row.length) / (fullDeck.length - row.length);

/** E4. */
export function outcomeOf(scores: number[]): Outcome {
  const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
  return { places, winners: places.flatMap((place, seat) => (place === 1 ? [seat] : [])) };
}
